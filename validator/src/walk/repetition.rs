//! The values of `count` and `for_each`.

use super::instance::Place;
use crate::config::{InstanceKey, Repetition};
use crate::decode::Site;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::source::Span;
use crate::syntax::Expr;
use crate::value::{BlindSpot, Marks, Type, Value, convert};

/// One instance of a block.
#[derive(Clone)]
pub(super) struct Element {
    pub key: Option<InstanceKey>,
    /// `each.value`.
    pub value: Value,
}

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

/// The instances of a block in a plan, but no more than `most`; or what keeps them from being known.
pub(super) fn expand(
    place: &Place,
    repetition: &Repetition,
    most: usize,
    out: &mut Diagnostics,
) -> Result<Vec<Element>, BlindSpot> {
    let Some(expr) = repetition.count.as_ref().or(repetition.for_each.as_ref()) else {
        return Ok(vec![Element { key: None, value: Value::ANY }]);
    };
    let mut value = place.clone().passing_on().value_of(expr, out).unless_open();
    let (problem, is_known) = if repetition.count.is_some() {
        (count(&value, expr.span), value.is_known())
    } else {
        // Terraform, which knows the type, may well have a set here.
        if value.own_type_in_doubt().is_some() && value.items().is_some() {
            value = convert(&value, &Type::set(Type::String)).unwrap_or(Value::ANY.behind(value.type_in_doubt()));
        }
        (for_each(&value, expr.span), value.fields().is_some() || value.is_wholly_known())
    };
    let blind_spot = value.blind_spot().filter(|_| !value.waits_for_apply());
    if let Some(problem) = problem.or_else(|| (!is_known && blind_spot.is_none()).then(|| unknown(repetition, expr))) {
        out.push(place.with_values(problem, expr, &[]));
        return Err(BlindSpot::AFTER_ERROR);
    }
    if let Some(spot) = blind_spot.filter(|_| !is_known) {
        place.instance.walk.environment.blind_spots.iter().for_each(|spots| spots.note_use(spot, expr.span));
        return Err(spot);
    }
    Ok(match value.entries() {
        Some(entries) => {
            entries.into_iter().take(most).map(|(key, value)| Element { key: InstanceKey::of(&key), value }).collect()
        }
        None => {
            let count = convert(&value, &Type::Number).ok().and_then(|count| count.as_number()?.to_i64());
            let element = |index| Element { key: Some(InstanceKey::Index(index)), value: Value::ANY };
            (0..count.unwrap_or(0)).take(most).map(element).collect()
        }
    })
}

/// The value of a whole block, from that of each of its instances.
pub(super) fn collect(repetition: &Repetition, elements: &[Element], mut values: Vec<Value>) -> Value {
    let name =
        |element: &Element| if let Some(InstanceKey::Name(name)) = &element.key { Some(name.clone()) } else { None };
    match repetition {
        Repetition { count: Some(_), .. } => Value::tuple(values),
        Repetition { for_each: Some(_), .. } => Value::object(elements.iter().filter_map(name).zip(values).collect()),
        _ => values.pop().unwrap_or(Value::ANY),
    }
}

fn unknown(repetition: &Repetition, expr: &Expr) -> Diagnostic {
    let (code, detail, help) = match repetition.count {
        Some(_) => (
            CheckCode::Count,
            "The number of instances must be known when planning, and this is known only after apply.",
            "count by something that the configuration states, such as a variable that says whether to create it",
        ),
        None => (
            CheckCode::ForEach,
            "The keys of the instances must be known when planning, and these are known only after apply.",
            "use a map whose keys the configuration states, and keep what is known later in its values",
        ),
    };
    Diagnostic::error(code, expr.span).detail(detail).help(help)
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
