//! The values of `count` and `for_each`.

use super::instance::Place;
use crate::config::{InstanceKey, Repetition, check_for_each};
use crate::decode::Site;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics, SubjectKind};
use crate::dialect::{Behaviour, Dialect};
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
    let dialect = place.instance.resolved.module.dialect;
    if let Some(expr) = &repetition.enabled {
        let mut unseen = Vec::new();
        let value = place.value_of(expr, &mut unseen);
        out.extend(unseen.into_iter().chain(enabled(&value, expr.span)).map(Diagnostic::latent));
    }
    if let Some(expr) = &repetition.count {
        let value = place.value_of(expr, out);
        out.extend(count(&value, expr.span, dialect));
    }
    if let Some(expr) = &repetition.for_each {
        let value = place.value_of(expr, out);
        let is_seen =
            value.is_known() || value.marks() != Marks::NONE || dialect.does(Behaviour::ValidatesUnknownForEach);
        out.extend(check_for_each(&value, expr.span).map(|error| error.latent_unless(is_seen)));
    }
}

/// The instances of a block in a plan, but no more than `most`; or what keeps them from being known.
pub(super) fn expand(
    place: &Place,
    repetition: &Repetition,
    most: usize,
    out: &mut Diagnostics,
) -> Result<Vec<Element>, BlindSpot> {
    let Some(expr) = repetition.count.as_ref().or(repetition.for_each.as_ref()).or(repetition.enabled.as_ref()) else {
        return Ok(vec![Element { key: None, value: Value::ANY }]);
    };
    let mut value = place.clone().passing_on().value_of(expr, out).unless_open();
    let (problem, is_known) = if repetition.count.is_some() {
        (count(&value, expr.span, place.instance.resolved.module.dialect), value.is_known())
    } else if !repetition.is_set() {
        (enabled(&value, expr.span), value.is_known())
    } else {
        // Terraform, which knows the type, may well have a set here.
        if value.own_type_in_doubt().is_some() && value.items().is_some() {
            value = convert(&value, &Type::set(Type::String)).unwrap_or(Value::ANY.behind(value.type_in_doubt()));
        }
        (check_for_each(&value, expr.span), value.fields().is_some() || value.is_wholly_known())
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
        None if !repetition.is_set() => {
            let is_enabled = convert(&value, &Type::Bool).is_ok_and(|value| value.as_bool() == Some(true));
            Vec::from_iter(is_enabled.then_some(Element { key: None, value: Value::ANY }))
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
        _ => values.pop().unwrap_or(Value::null(Type::Any)),
    }
}

fn unknown(repetition: &Repetition, expr: &Expr) -> Diagnostic {
    let (code, detail, help) = match repetition.count {
        Some(_) => (
            CheckCode::Count,
            "The number of instances must be known when planning, and this is known only after apply.",
            "count by something that the configuration states, such as a variable that says whether to create it",
        ),
        None if !repetition.is_set() => (
            CheckCode::Enabled,
            "Whether there is an instance must be known when planning, and this is known only after apply.",
            "decide by something that the configuration states, such as a variable",
        ),
        None => (
            CheckCode::ForEach,
            "The keys of the instances must be known when planning, and these are known only after apply.",
            "use a map whose keys the configuration states, and keep what is known later in its values",
        ),
    };
    let argument = if repetition.count.is_some() { "count" } else { "for_each" };
    Diagnostic::error(code, expr.span).subject(SubjectKind::UnknownArgument, argument).detail(detail).help(help)
}

fn enabled(value: &Value, span: Span) -> Option<Diagnostic> {
    let detail = match convert(value, &Type::Bool) {
        _ if value.marks() != Marks::NONE => "The plan shows `enabled`, so it cannot be sensitive or ephemeral.".into(),
        Ok(value) if !value.is_null() => return None,
        _ => format!("`enabled` must be true or false, and this is {}.", value.described()),
    };
    Some(Diagnostic::error(CheckCode::Enabled, span).detail(detail))
}

fn count(value: &Value, span: Span, dialect: Dialect) -> Option<Diagnostic> {
    let error = |detail: &str| Diagnostic::error(CheckCode::Count, span).detail(detail);
    Some(match convert(value, &Type::Number) {
        Err(why) => {
            error(&format!("For `count` {why}.")).summary("Incorrect value type").maybe_help(match value.ty() {
                Type::Bool => Some("for one instance or none, write `count = condition ? 1 : 0`".into()),
                Type::String => None,
                _ => Some("count its elements with `length(...)`, or use `for_each`".into()),
            })
        }
        Ok(value) if value.marks().has(Marks::EPHEMERAL) && dialect.does(Behaviour::RefusesEphemeralCount) => {
            error("`count` is kept from plan to apply, so it cannot come from an ephemeral value.")
        }
        Ok(value) if value.is_null() => error("`count` cannot be null.").help("write `0` for no instances"),
        Ok(value) if value.as_number()?.to_i64().is_some_and(|count| count >= 0) => return None,
        Ok(_) => error("`count` must be a whole number, 0 or more."),
    })
}
