//! The values of `count` and `for_each`.

use super::instance::Place;
use crate::config::Repetition;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::source::Span;
use crate::value::{Marks, Type, Value, convert};

pub(super) fn check(place: &Place, repetition: &Repetition, out: &mut Diagnostics) {
    if let Some(expr) = &repetition.count {
        let value = place.value_of(expr, out);
        out.extend(count(&value, expr.span));
    }
    if let Some(expr) = &repetition.for_each {
        let value = place.value_of(expr, out);
        out.extend(for_each(&value, expr.span));
    }
}

fn count(value: &Value, span: Span) -> Option<Diagnostic> {
    let error = |detail: &str| Diagnostic::error(CheckCode::Count, span).detail(detail);
    Some(match convert(value, &Type::Number) {
        Err(why) => {
            error(&format!("For `count` {why}.")).summary("Incorrect value type").maybe_help(match value.ty() {
                Type::Bool => Some("for one instance or none, write `count = condition ? 1 : 0`".into()),
                Type::String => None,
                _ => Some("count its elements with `length(...)`, or use `for_each`".into()),
            })
        }
        Ok(value) if value.marks().has(Marks::EPHEMERAL) => {
            error("`count` is kept from plan to apply, so it cannot come from an ephemeral value.")
        }
        Ok(value) if value.is_null() => error("`count` cannot be null.").help("write `0` for no instances"),
        Ok(value) if value.as_number()?.to_i64().is_some_and(|count| count >= 0) => return None,
        Ok(_) => error("`count` must be a whole number, 0 or more."),
    })
}

fn for_each(value: &Value, span: Span) -> Option<Diagnostic> {
    let error = |detail: &str| Diagnostic::error(CheckCode::ForEach, span).detail(detail);
    let in_set = |detail: &str| error(detail).summary("Invalid for_each set argument");
    let wrong_kind =
        || error(&format!("`for_each` needs a map or a set of strings, and this is {}.", value.described()));
    Some(match value.ty() {
        _ if value.marks().has(Marks::SENSITIVE) => {
            error("The keys of `for_each` are shown in addresses, and this value is, or comes from, a sensitive one.")
                .help("keep the secrets in the values of a map; if the keys are no secret, use `nonsensitive(...)`")
        }
        _ if value.marks().has(Marks::EPHEMERAL) => {
            error("The keys of `for_each` are kept in the state, so they cannot come from an ephemeral value.")
        }
        _ if value.is_null() => wrong_kind().help("write `{}` for no instances"),
        Type::Any | Type::Map(_) | Type::Object(_) => return None,
        Type::List(_) | Type::Tuple(_) => wrong_kind().help(
            "wrap a list of strings in `toset(...)`; give objects keys with `{ for item in ... : item.name => item }`",
        ),
        Type::Bool | Type::Number | Type::String => wrong_kind(),
        Type::Set(_) if !value.is_wholly_known() || value.len() == Some(0) => return None,
        Type::Set(element) if *element != Type::String => {
            in_set(&format!("A set for `for_each` holds strings, and this is {}.", value.described()))
                .help("give each element a key: `{ for item in ... : tostring(item) => item }`")
        }
        Type::Set(_) if value.items()?.iter().any(Value::is_null) => {
            in_set("A set for `for_each` cannot hold null.").help("drop the nulls with `compact(...)`")
        }
        Type::Set(_) => return None,
    })
}
