//! Functions that measure a collection, search it, or pick one value from several.

use unicode_segmentation::UnicodeSegmentation;

use super::call::{Call, Outcome, failed, invalid};
use super::declare::{Function, Kind, any, fixed, generic, number, parameter};
use crate::value::{Refinement, Type, Value, convert, unify};

const BOOLS: Kind = Kind::List(&Kind::Bool);

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("alltrue", &[parameter("list", BOOLS)], Kind::Bool, all_true),
    fixed("anytrue", &[parameter("list", BOOLS)], Kind::Bool, |call| {
        Ok(any_of(call.items(0).iter().map(|item| item.is_known().then(|| item.as_bool() == Some(true)))))
    }),
    generic("coalesce", &[], coalesce_type, coalesce).variadic(any("vals").null().unknown().undecided()),
    generic("coalescelist", &[], coalesce_list_type, coalesce_list).variadic(any("vals").null().unknown().undecided()),
    fixed("contains", &[any("list"), any("value")], Kind::Bool, contains),
    generic("element", &[any("list").marks(), number("index")], element_type, element).may_be_null(),
    fixed("index", &[any("list"), any("value")], Kind::Number, index),
    fixed("length", &[any("value").unknown().undecided().marks()], Kind::Number, length),
    generic("one", &[any("list")], one_type, one).may_be_null(),
];

fn all_true(call: &Call) -> Outcome<Value> {
    Ok(match call.items(0).iter().find(|item| item.as_bool() != Some(true)) {
        Some(item) if !item.is_known() => call.unknown(),
        other => Value::bool(other.is_none()),
    })
}

/// True if any is, unknown if any might be.
fn any_of(answers: impl Iterator<Item = Option<bool>>) -> Value {
    let mut result = Value::bool(false);
    for answer in answers {
        match answer {
            Some(true) => return Value::bool(true),
            Some(false) => {}
            None => result = Value::unknown(Type::Bool),
        }
    }
    result
}

fn coalesce_type(arguments: &[Value]) -> Outcome<Type> {
    let types: Vec<Type> = arguments.iter().map(Value::ty).collect();
    let problem =
        if types.is_empty() { "at least one argument is required" } else { "its arguments have no type in common" };
    unify(&types).ok_or_else(|| failed(problem))
}

fn coalesce(call: &Call) -> Outcome<Value> {
    for argument in call.arguments {
        let value = convert(argument, &call.returns).map_err(failed)?;
        if !value.is_known() {
            return Ok(call.unknown());
        }
        if !value.is_null() && value.as_text().is_none_or(|text| !text.is_empty()) {
            return Ok(value);
        }
    }
    Err(failed("every argument is null or an empty string"))
}

fn coalesce_list_type(arguments: &[Value]) -> Outcome<Type> {
    let first = arguments.first().ok_or_else(|| failed("at least one argument is required"))?.ty();
    for argument in arguments {
        match argument.ty() {
            _ if !argument.is_known() => return Ok(Type::Any),
            Type::List(_) | Type::Tuple(_) => {}
            _ => return Err(failed(format!("each argument must be a list or tuple, not {}", argument.described()))),
        }
    }
    Ok(if arguments.iter().all(|argument| argument.ty() == first) { first } else { Type::Any })
}

fn coalesce_list(call: &Call) -> Outcome<Value> {
    match call.arguments.iter().find(|argument| !argument.is_null() && argument.len() != Some(0)) {
        Some(argument) if argument.is_known() => Ok(argument.clone()),
        Some(_) => Ok(call.unknown()),
        None => Err(failed("every argument is null or empty")),
    }
}

fn contains(call: &Call) -> Outcome<Value> {
    let wrong = || failed(format!("the first argument must be a list, set or tuple, not {}", call[0].described()));
    Ok(any_of(call[0].items().ok_or_else(wrong)?.iter().map(|item| call[1].equals(item))))
}

/// Indexes wrap around, in both directions.
fn wrapped(index: &Value, length: usize) -> Outcome<usize> {
    let index = index.as_number().and_then(|index| index.to_i64());
    let index = index.ok_or_else(|| failed("the index must be a whole number"))?;
    index.checked_rem_euclid(length as i64).map(|at| at as usize).ok_or_else(|| failed("the list is empty"))
}

fn element_type(arguments: &[Value]) -> Outcome<Type> {
    match arguments[0].ty() {
        Type::List(element) => Ok(Type::clone(&element)),
        Type::Tuple(_) if !arguments[1].is_known() => Ok(Type::Any),
        Type::Tuple(tuple) => Ok(tuple[wrapped(&arguments[1], tuple.len())?].clone()),
        other => Err(failed(format!("the first argument must be a list or tuple, not {}", other.described()))),
    }
}

fn element(call: &Call) -> Outcome<Value> {
    let items = call.items(0);
    Ok(items[wrapped(&call[1], items.len())?].clone().marked(call[0].marks()))
}

fn index(call: &Call) -> Outcome<Value> {
    if !matches!(call[0].ty(), Type::List(_) | Type::Tuple(_)) {
        return Err(failed(format!("the first argument must be a list or tuple, not {}", call[0].described())));
    }
    let mut answers = call.items(0).iter().map(|item| item.equals(&call[1])).enumerate();
    match answers.find(|(_, equal)| *equal != Some(false)) {
        Some((at, Some(_))) => Ok(Value::number(at)),
        Some(_) => Ok(call.unknown()),
        None => Err(failed("the value is not in the list")),
    }
}

fn length(call: &Call) -> Outcome<Value> {
    let value = &call[0];
    let facts = value.refinement();
    let between = |min: i64, max: Option<i64>| match max {
        Some(max) if max == min => Value::number(min),
        _ => Value::refined(Type::Number, Refinement { min: Some(min), max, ..Refinement::not_null() }),
    };
    let length = match value.ty() {
        Type::Any => call.unknown(),
        Type::Tuple(tuple) => Value::number(tuple.len()),
        Type::Object(object) => Value::number(object.fields().len()),
        Type::String => {
            let letters = facts.prefix.graphemes(true).count() as i64;
            between(letters, value.is_known().then_some(letters))
        }
        Type::List(_) | Type::Set(_) | Type::Map(_) => between(facts.min.unwrap_or(0), facts.max.or(Some(i64::MAX))),
        other => return Err(failed(format!("{} has no length", other.described()))),
    };
    Ok(length.marked(value.marks()))
}

const AT_MOST_ONE: &str = "a list, set or tuple of at most one element is required";

fn one_type(arguments: &[Value]) -> Outcome<Type> {
    match arguments[0].ty() {
        Type::List(element) | Type::Set(element) => Ok(Type::clone(&element)),
        Type::Tuple(tuple) if tuple.len() < 2 => Ok(tuple.first().cloned().unwrap_or(Type::Any)),
        _ => Err(invalid(0, AT_MOST_ONE)),
    }
}

fn one(call: &Call) -> Outcome<Value> {
    match call.items(0) {
        [] => Ok(Value::null(call.returns.clone())),
        [only] => Ok(only.clone()),
        _ if call[0].known_length().is_none() => Ok(call.unknown()),
        _ => Err(invalid(0, AT_MOST_ONE)),
    }
}
