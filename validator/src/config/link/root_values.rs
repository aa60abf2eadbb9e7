//! The values given for the root module's variables. `validate` uses them only for `const` variables.

use std::collections::BTreeMap;

use crate::config::read::Reader;
use crate::config::{Loader, Module, ValidateOptions, Variable};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode, Searches};
use crate::eval;
use crate::source::{Span, Text, path};
use crate::syntax::{self, Attribute};
use crate::value::Value;

/// Where values come from, besides the variable files that Terraform loads unasked.
#[derive(Clone, Debug, Default)]
pub(crate) struct VariableSources {
    /// `TF_VAR_NAME`, by name. These count least.
    pub environment: Vec<(String, String)>,
    /// These count most, the last most of all.
    pub flags: Vec<VariableFlag>,
}

#[derive(Clone, Debug)]
pub(crate) enum VariableFlag {
    /// `NAME=VALUE`.
    Assignment(String),
    File(String),
}

/// The value that was given last for one variable, as it was written.
#[derive(Clone, Debug)]
pub(crate) struct Assigned {
    /// `None` where an error has been reported.
    pub value: Option<Value>,
    /// In a variable file, or else the declaration.
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct RootValues {
    pub assigned: BTreeMap<Text, Assigned>,
    /// Every variable file was read whole, so a variable with no value was given none.
    pub complete: bool,
}

enum Written<'a> {
    InFile(Attribute),
    AsText(&'a str),
}

impl RootValues {
    pub(super) fn read(loader: &Loader, root: &Module, options: &ValidateOptions, out: &mut Diagnostics) -> Self {
        let sources = &options.variables;
        let names = loader.file_names(&root.folder).unwrap_or_default();
        let native = |name: &'_ String| name.strip_suffix(".json").unwrap_or(name).to_owned();
        // Terraform passes over a dangling link by this name, though not among the `.auto.tfvars`.
        let exists = |name: &str| loader.files.kind(&path::join(&root.folder, name)).is_some();
        let standard = names.iter().filter(|name| native(name) == "terraform.tfvars" && exists(name));
        let automatic = names.iter().filter(|name| native(name).ends_with(".auto.tfvars"));
        let unasked: Vec<_> =
            standard.chain(automatic).map(|name| VariableFlag::File(path::join(&root.folder, name))).collect();
        let environment = sources.environment.iter().filter(|(name, _)| root.variables.contains_key(name.as_str()));
        let mut written: BTreeMap<Text, Written> =
            environment.map(|(name, text)| (name.into(), Written::AsText(text))).collect();
        let mut complete = true;
        for (at, flag) in unasked.iter().chain(&sources.flags).enumerate() {
            // A flag is for all the folders of a search, and few of them declare each variable.
            let is_shared = options.is_one_of_many && at >= unasked.len();
            let applies = |name: &str| !is_shared || root.variables.contains_key(name);
            match flag {
                VariableFlag::File(path) => {
                    let (arguments, whole) = read_file(loader, &path::join(".", path), out);
                    complete &= whole;
                    written.extend(
                        arguments
                            .into_iter()
                            .filter(|it| applies(&it.name.text))
                            .map(|it| (it.name.text.clone(), Written::InFile(it))),
                    );
                }
                VariableFlag::Assignment(text) => match text.split_once('=') {
                    Some((name, _)) if !applies(name) => {}
                    Some((name, value)) => _ = written.insert(name.into(), Written::AsText(value)),
                    None => out.push(
                        Diagnostic::error(LinkCode::VariableValue, None)
                            .summary("Invalid -var option")
                            .detail("`-var` takes a name, `=` and a value, and this one has no `=`."),
                    ),
                },
            }
        }
        let (mut assigned, searches) = (BTreeMap::new(), Searches::default());
        for (name, written) in written {
            match root.variables.get(&name) {
                Some(variable) => _ = assigned.insert(name, written.evaluate(variable, loader, out)),
                None if root.may_have_lost(&format!("var.{name}")) => {}
                None => out.push(written.undeclared(&name, root, searches.allow())),
            }
        }
        Self { assigned, complete }
    }

    /// The values of the `const` variables, converted to their types.
    pub(super) fn constants(&self, root: &Module, out: &mut Diagnostics) -> BTreeMap<Text, Assigned> {
        let mut constants = BTreeMap::new();
        for (name, variable) in root.variables.iter().filter(|(_, variable)| variable.constant) {
            let assigned = self.assigned.get(name);
            let span = assigned.map_or(variable.header, |assigned| assigned.span);
            let given = assigned.map(|it| it.value.clone().unwrap_or(Value::ANY));
            let value = match given.filter(|value| variable.nullable || !value.is_null()) {
                Some(value) => variable.constraint.apply(&value).map(Some).unwrap_or_else(|error| {
                    let detail = format!("This value does not fit the type of `{name}`: {error}.");
                    out.push(
                        Diagnostic::error(LinkCode::VariableValue, span)
                            .summary("Invalid value for input variable")
                            .detail(detail),
                    );
                    None
                }),
                None if variable.default.is_none() && self.complete => {
                    out.push(
                        Diagnostic::error(LinkCode::NotConstant, variable.header)
                            .summary("No value for required variable")
                            .detail(format!("`{name}` is a `const` variable, so even `validate` needs its value."))
                            .help("give it a default, or set it in `terraform.tfvars`"),
                    );
                    None
                }
                None => variable.default.clone(),
            };
            constants.insert(name.clone(), Assigned { value: value.filter(Value::is_wholly_known), span });
        }
        constants
    }
}

/// The assignments in a variable file, and whether it was read whole.
fn read_file(loader: &Loader, path: &str, out: &mut Diagnostics) -> (Vec<Attribute>, bool) {
    if loader.files.kind(path).is_none() {
        let error = Diagnostic::error(LinkCode::VariableValue, None).summary("Failed to read variables file");
        out.push(error.detail(format!("There is no file `{path}`.")));
        return (Vec::new(), false);
    }
    let (reported, mut reader) = (out.len(), Reader::new(loader.sources, loader.dialect));
    let file = loader.parse_with_comments(path, out);
    let whole = !out[reported..].iter().any(Diagnostic::is_error);
    let arguments = file.map(|file| reader.arguments(&file, "a variable file")).unwrap_or_default();
    out.append(&mut reader.out);
    (arguments, whole)
}

impl Written<'_> {
    /// Text is a string as it stands, unless the variable declares a type that is not primitive.
    fn evaluate(&self, variable: &Variable, loader: &Loader, out: &mut Diagnostics) -> Assigned {
        let reported = out.len();
        let (value, span) = match self {
            Self::InFile(assignment) => (eval::constant(&assignment.value, out), assignment.value.span),
            Self::AsText(text) if !variable.has_type || variable.constraint.ty.is_primitive() => {
                (Value::string(*text), variable.header)
            }
            Self::AsText(text) => {
                let file = loader.sources.add(format!("<value for var.{}>", variable.name.text), (*text).into());
                let parsed = syntax::parse_expression(&file).map_err(|error| out.push(error));
                (parsed.map_or(Value::ANY, |expr| eval::constant(&expr, out)), variable.header)
            }
        };
        // An error would quote the line that holds the secret.
        if variable.sensitive && matches!(self, Self::AsText(_)) {
            out[reported..].iter_mut().for_each(|error| error.0.span = Some(variable.header));
            out[reported..].iter_mut().for_each(Diagnostic::conceal);
        }
        Assigned { value: (out.len() == reported).then_some(value), span }
    }

    fn undeclared(&self, name: &str, root: &Module, may_search: bool) -> Diagnostic {
        let names = root.variables.keys().take_while(|_| may_search);
        match self {
            Self::InFile(assignment) => Diagnostic::warning(LinkCode::VariableValue, assignment.name.span)
                .detail(format!("The root module has no variable `{name}`, so this value is not used."))
                .suggest(name, names),
            Self::AsText(_) => Diagnostic::error(LinkCode::VariableValue, None)
                .detail(format!("`-var` sets `{name}`, and the root module has no such variable."))
                .maybe_help(crate::diagnostic::closest(name, names).map(|meant| format!("did you mean `{meant}`?"))),
        }
    }
}
