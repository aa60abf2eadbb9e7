//! What `for_each` can be given, in whichever block it stands.

use crate::diagnostic::{CheckCode, Diagnostic, SubjectKind};
use crate::source::Span;
use crate::value::{Marks, Type, Value};

/// What is wrong with the value, as far as it is known.
pub(crate) fn check_for_each(value: &Value, span: Span) -> Option<Diagnostic> {
    let error = |detail: &str| Diagnostic::error(CheckCode::ForEach, span).detail(detail);
    let in_set = |detail: &str| error(detail).summary("Invalid for_each set argument");
    let wrong_kind =
        || error(&format!("`for_each` needs a map or a set of strings, and this is {}.", value.described()));
    Some(match value.ty() {
        _ if value.marks().has(Marks::SENSITIVE) => {
            error("The keys of `for_each` are shown in addresses, and this value is, or comes from, a sensitive one.")
                .subject(SubjectKind::SensitiveArgument, "for_each")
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
