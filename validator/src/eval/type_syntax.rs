//! Type constraints: `list(object({ port = optional(number, 80) }))`.

use std::collections::BTreeMap;

use super::constraint::{Constraint, Defaults, FieldDefaults};
use super::written::{bare_key, is_broken, keyword, native};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics, Fix};
use crate::source::{Sources, Span, Text};
use crate::syntax::{self, Call, Expr, ExprKind, ObjectItem};
use crate::value::{Field, Type, convert};

const KEYWORDS: [&str; 4] = ["string", "number", "bool", "any"];
const CONSTRUCTORS: [&str; 5] = ["list", "set", "map", "object", "tuple"];

/// A type. One with a mistake anywhere in it becomes `any`, so that no value is refused on its account.
pub(crate) fn type_constraint(expr: &Expr, in_json: bool, out: &mut Diagnostics) -> Constraint {
    TypeReader { in_json, out }.read_type(native(expr)).unwrap_or(Constraint::plain(Type::Any))
}

/// Whether this text, found in quotes, is a type.
pub(crate) fn spells_a_type(text: &str) -> bool {
    // A comment or a line break would change the code that follows, and a string inside would be read in its turn.
    if text.contains(['#', '/', '\n', '"']) {
        return false;
    }
    let (file, mut errors) = (Sources::default().add(String::new(), format!("type = {text}")), Diagnostics::new());
    for attribute in &syntax::parse(&file, &mut errors).attributes {
        type_constraint(&attribute.value, false, &mut errors);
    }
    errors.is_empty()
}

struct TypeReader<'a> {
    /// Inside a JSON string every span is that of the whole string, so a key's quotes cannot be told from its length.
    in_json: bool,
    out: &'a mut Diagnostics,
}

impl TypeReader<'_> {
    fn read_type(&mut self, expr: &Expr) -> Option<Constraint> {
        let problem = match (&expr.kind, keyword(expr)) {
            (_, Some("string")) => return Some(Constraint::plain(Type::String)),
            (_, Some("number")) => return Some(Constraint::plain(Type::Number)),
            (_, Some("bool")) => return Some(Constraint::plain(Type::Bool)),
            (_, Some("any")) => return Some(Constraint::plain(Type::Any)),
            (ExprKind::Call(call), _) => return self.constructed_type(call, expr.span),
            (ExprKind::Invalid, _) => return None,
            (_, Some(name)) if CONSTRUCTORS.contains(&name) => wrong_argument(name, expr.span),
            (_, Some(name)) => unknown_type(name, expr.span),
            (kind, None) => {
                let help = match kind {
                    ExprKind::String(text) if spells_a_type(text) => Some(Fix::unquote(expr.span, text)),
                    ExprKind::String(text) => Some(Fix::guess(format!("remove the quotes:\n{text}"))),
                    ExprKind::Object(_) => Some(
                        Fix::sure("wrap it in `object(...)`")
                            .replace(expr.span.before(), "object(")
                            .replace(expr.span.after(), ")"),
                    ),
                    ExprKind::Tuple(_) => {
                        Some(Fix::guess("write `list(...)` around one type, or `tuple([...])` around several"))
                    }
                    _ => None,
                };
                invalid(expr.span, "A type is a keyword such as `string`, or a call such as `list(string)`.").fix(help)
            }
        };
        self.refuse(problem)
    }

    fn refuse<T>(&mut self, problem: Diagnostic) -> Option<T> {
        self.out.push(problem);
        None
    }

    fn constructed_type(&mut self, call: &Call, span: Span) -> Option<Constraint> {
        let name = call.name.text.as_str();
        let parentheses = Span { start: call.name.span.end, ..span };
        let argument = match (name, &call.arguments[..]) {
            ("optional", _) => {
                let detail =
                    "`optional` can only wrap the whole type of an attribute, directly inside `object({...})`.";
                let help = "to make a variable optional, give it a default:\ndefault = null";
                return self.refuse(invalid(call.name.span, detail).help(help));
            }
            _ if KEYWORDS.contains(&name) => {
                let problem = invalid(parentheses, format!("`{name}` takes no arguments."));
                return self.refuse(problem.help(format!("write `{name}` by itself")));
            }
            _ if !CONSTRUCTORS.contains(&name) => return self.refuse(unknown_type(name, call.name.span)),
            (_, []) => return self.refuse(wrong_argument(name, parentheses)),
            (_, [only]) => only,
            (_, [_, extra, ..]) => return self.refuse(wrong_argument(name, extra.span)),
        };
        match (name, &argument.kind) {
            ("object", ExprKind::Object(items)) => self.object_type(items),
            ("tuple", ExprKind::Tuple(items)) => self.tuple_type(items),
            (_, ExprKind::Invalid) => None,
            ("object" | "tuple", _) => self.refuse(wrong_argument(name, argument.span)),
            _ => {
                let Constraint { ty, defaults } = self.read_type(argument)?;
                let ty = match name {
                    "list" => Type::list(ty),
                    "set" => Type::set(ty),
                    _ => Type::map(ty),
                };
                let defaults = if defaults.is_none() { defaults } else { Defaults::Elements(Box::new(defaults)) };
                Some(Constraint { ty, defaults })
            }
        }
    }

    fn tuple_type(&mut self, items: &[Expr]) -> Option<Constraint> {
        let elements: Vec<Option<Constraint>> = items.iter().map(|item| self.read_type(item)).collect();
        let parts = elements.into_iter().map(|element| element.map(|element| (element.ty, element.defaults)));
        let (types, defaults): (Vec<Type>, Vec<Defaults>) = parts.collect::<Option<_>>()?;
        let defaults = if defaults.iter().all(Defaults::is_none) { Defaults::None } else { Defaults::Tuple(defaults) };
        Some(Constraint { ty: Type::tuple(types), defaults })
    }

    fn object_type(&mut self, items: &[ObjectItem]) -> Option<Constraint> {
        let mut seen = BTreeMap::new();
        let mut fields = Vec::new();
        let mut defaults = BTreeMap::new();
        for item in items {
            let Some(name) = self.attribute_name(&item.key, &mut seen) else { continue };
            let Some((field, filled)) = self.attribute_type(name, &item.value) else { continue };
            if filled.value.is_some() || !filled.inside.is_none() {
                defaults.insert(name.clone(), filled);
            }
            fields.push(field);
        }
        let defaults = if defaults.is_empty() { Defaults::None } else { Defaults::Object(defaults) };
        (fields.len() == items.len()).then(|| Constraint { ty: Type::object_of(fields), defaults })
    }

    fn attribute_name<'e>(&mut self, key: &'e Expr, seen: &mut BTreeMap<&'e Text, Span>) -> Option<&'e Text> {
        let name = match &key.kind {
            ExprKind::String(text) if self.in_json => Some(text),
            _ => bare_key(key),
        };
        match (name, &key.kind) {
            (Some(name), _) => match seen.insert(name, key.span) {
                None => Some(name),
                Some(first) => self.refuse(
                    invalid(key.span, format!("This object type already has an attribute `{name}`."))
                        .related(first, "first declared here"),
                ),
            },
            _ if is_broken(key) => None,
            (None, kind) => {
                let fix = match kind {
                    ExprKind::String(text) if syntax::is_identifier(text) => {
                        Some(Fix::sure("remove the quotes").replace(key.span, text.as_str()))
                    }
                    ExprKind::String(_) => Some(Fix::guess("remove the quotes")),
                    _ => None,
                };
                self.refuse(invalid(key.span, "Each attribute of an object type is a bare name.").fix(fix))
            }
        }
    }

    fn attribute_type(&mut self, name: &Text, expr: &Expr) -> Option<(Field, FieldDefaults)> {
        let (ty, default, optional) = match &expr.kind {
            ExprKind::Call(call) if call.name.text == "optional" => match &call.arguments[..] {
                [ty] => (ty, None, true),
                [ty, default] => (ty, Some(default), true),
                _ => {
                    let problem = invalid(
                        Span { start: call.name.span.end, ..expr.span },
                        "`optional` takes a type, and may take a default after it.",
                    );
                    return self.refuse(problem.help(format!("for example:\n{name} = optional(string, \"default\")")));
                }
            },
            _ => (expr, None, false),
        };
        let Constraint { ty, defaults: inside } = self.read_type(ty)?;
        let value = default.and_then(|default| match convert(&super::constant(default, self.out), &ty) {
            Ok(value) => Some(value),
            Err(error) => self.refuse(
                Diagnostic::error(ConfigCode::InvalidDefault, default.span)
                    .summary("Invalid default value for optional attribute")
                    .detail(format!("This default does not fit the type of `{name}`: {error}.")),
            ),
        });
        Some((Field { name: name.clone(), ty, optional }, FieldDefaults { value, inside }))
    }
}

fn invalid(span: Span, detail: impl Into<String>) -> Diagnostic {
    Diagnostic::error(ConfigCode::InvalidType, span).detail(detail)
}

fn wrong_argument(constructor: &str, span: Span) -> Diagnostic {
    let (takes, example) = match constructor {
        "object" => ("the type of each attribute, in braces", "{ name = string }"),
        "tuple" => ("the type of each element, in brackets", "[string, number]"),
        _ => ("the type of its elements", "string"),
    };
    invalid(span, format!("`{constructor}` takes one argument: {takes}."))
        .help(format!("for example:\n{constructor}({example})"))
}

fn unknown_type(name: &str, span: Span) -> Diagnostic {
    let elsewhere = match name.to_lowercase().as_str() {
        "int" | "integer" | "float" | "double" | "num" => Some("number"),
        "boolean" => Some("bool"),
        "str" | "text" => Some("string"),
        "array" => Some("list"),
        "dict" | "hash" => Some("map"),
        _ => None,
    };
    invalid(span, format!("There is no type named `{name}`."))
        .help("the types are string, number, bool, any, list(...), set(...), map(...), object({...}) and tuple([...])")
        .suggest(name, KEYWORDS.into_iter().chain(CONSTRUCTORS).chain(["optional"]))
        .fix(elsewhere.map(|meant| Fix::did_you_mean(span, name, meant)))
}
