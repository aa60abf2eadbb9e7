//! The variable files that Terraform loads unasked. `validate` uses their values only for `const` variables.

use std::collections::BTreeMap;

use crate::config::read::Reader;
use crate::config::{Loader, Module};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode, Searches};
use crate::eval;
use crate::source::{Span, Text, path};
use crate::syntax::Attribute;
use crate::value::Value;

/// A `const` variable of the root module.
pub(super) struct Given {
    /// `None` where an error has been reported.
    pub value: Option<Value>,
    /// In a variable file, or else the declaration.
    pub span: Span,
}

pub(super) fn constants(loader: &Loader, root: &Module, out: &mut Diagnostics) -> BTreeMap<Text, Given> {
    let (assignments, whole) = assignments(loader, &root.folder, out);
    let (mut given, searches) = (BTreeMap::new(), Searches::default());
    for (name, assignment) in &assignments {
        if root.variables.contains_key(name) {
            given.insert(name, (eval::constant(&assignment.value, out), assignment.value.span));
        } else if !root.may_have_lost(&format!("var.{name}")) {
            let may_search = searches.allow();
            out.push(
                Diagnostic::warning(LinkCode::VariableValue, assignment.name.span)
                    .detail(format!("The root module has no variable `{name}`, so this value is not used."))
                    .suggest(name, root.variables.keys().take_while(|_| may_search)),
            );
        }
    }
    let mut constants = BTreeMap::new();
    for (name, variable) in root.variables.iter().filter(|(_, variable)| variable.constant) {
        let value = match given.get(name).filter(|(value, _)| variable.nullable || !value.is_null()) {
            Some((value, span)) => variable.constraint.apply(value).map(Some).unwrap_or_else(|error| {
                let detail = format!("This value does not fit the type of `{name}`: {error}.");
                out.push(
                    Diagnostic::error(LinkCode::VariableValue, *span)
                        .summary("Invalid value for input variable")
                        .detail(detail),
                );
                None
            }),
            None if variable.default.is_none() && whole => {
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
        let span = given.get(name).map_or(variable.header, |(_, span)| *span);
        constants.insert(name.clone(), Given { value: value.filter(Value::is_wholly_known), span });
    }
    constants
}

/// The last assignment to each name, and whether every file was read whole.
fn assignments(loader: &Loader, folder: &str, out: &mut Diagnostics) -> (BTreeMap<Text, Attribute>, bool) {
    let names = loader.file_names(folder).unwrap_or_default();
    let native = |name: &'_ String| name.strip_suffix(".json").unwrap_or(name).to_owned();
    let standard = names.iter().filter(|name| native(name) == "terraform.tfvars");
    let automatic = names.iter().filter(|name| native(name).ends_with(".auto.tfvars"));
    let mut reader = Reader::new(&loader.sources);
    let (mut assignments, mut whole) = (BTreeMap::new(), true);
    for name in standard.chain(automatic) {
        let reported = out.len();
        let file = loader.parse(&path::join(folder, name), out);
        whole &= out.len() == reported;
        let arguments = file.map(|file| reader.arguments(&file, "a variable file")).unwrap_or_default();
        assignments.extend(arguments.into_iter().map(|argument| (argument.name.text.clone(), argument)));
    }
    out.append(&mut reader.out);
    (assignments, whole)
}
