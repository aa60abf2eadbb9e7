//! Set operations.

use super::call::{Call, Outcome, failed, invalid, room_for};
use super::declare::{Function, Kind, Parameter, any, generic, parameter};
use super::lists::{outer_marks, room_for_all};
use crate::value::{Refinement, Type, Value, convert, unify};

const fn set(name: &'static str) -> Parameter {
    parameter(name, Kind::Set(&Kind::Any))
}

pub(super) static FUNCTIONS: &[Function] = &[
    generic("setintersection", &[set("first_set")], common_set, |call| filter_first(call, true))
        .variadic(set("other_sets")),
    generic("setproduct", &[], product_type, product).variadic(any("sets").unknown().marks()),
    generic("setsubtract", &[set("a"), set("b")], common_set, |call| filter_first(call, false)),
    generic("setunion", &[set("first_set")], common_set, |call| {
        room_for_all(call.arguments)?;
        set_of(call, members(call)?.concat())
    })
    .variadic(set("other_sets")),
];

/// An empty set of undecided type goes with any other.
fn common_set(arguments: &[Value]) -> Outcome<Type> {
    let decided = |set: &&Value| set.len() != Some(0) || set.ty().element() != Some(&Type::Any);
    let elements: Vec<Type> = arguments.iter().filter(decided).filter_map(|set| set.ty().element().cloned()).collect();
    if elements.is_empty() {
        return Ok(Type::set(Type::Any));
    }
    unify(&elements).map(Type::set).ok_or_else(|| failed("the sets' elements have no type in common"))
}

/// What each set holds, in the common type and in set order.
fn members(call: &Call) -> Outcome<Vec<Vec<Value>>> {
    let members = |(at, set)| {
        let set = convert(set, &call.returns).map_err(|error| invalid(at, error))?;
        Ok(set.items().unwrap_or_default().to_vec())
    };
    call.arguments.iter().enumerate().map(members).collect()
}

fn set_of(call: &Call, items: Vec<Value>) -> Outcome<Value> {
    convert(&Value::tuple(items), &call.returns).map_err(failed)
}

/// The members of the first set that are in all the others, or in none.
fn filter_first(call: &Call, shared: bool) -> Outcome<Value> {
    if !call.arguments.iter().all(Value::is_wholly_known) {
        return Ok(call.unknown());
    }
    let mut others = members(call)?;
    let mut kept = others.swap_remove(0);
    kept.retain(|item| others.iter().all(|set| set.binary_search_by(|other| other.set_order(item)).is_ok() == shared));
    set_of(call, kept)
}

/// A list of tuples, or a set of them if any argument is a set.
fn product_type(arguments: &[Value]) -> Outcome<Type> {
    if arguments.len() < 2 {
        return Err(failed("at least two arguments are required"));
    }
    let element = |(at, argument): (usize, &Value)| match argument.ty() {
        Type::List(element) | Type::Set(element) => Ok(Type::clone(&element)),
        Type::Tuple(tuple) if tuple.is_empty() => Ok(Type::Any),
        Type::Tuple(tuple) => unify(&tuple).ok_or_else(|| invalid(at, "all its elements must have the same type")),
        other => Err(invalid(at, format!("a list or set is required, not {}", other.described()))),
    };
    let row = Type::tuple(arguments.iter().enumerate().map(element).collect::<Outcome<Vec<_>>>()?);
    let unordered = arguments.iter().any(|argument| matches!(argument.ty(), Type::Set(_)));
    Ok(if unordered { Type::set(row) } else { Type::list(row) })
}

fn product(call: &Call) -> Outcome<Value> {
    let marks = outer_marks(call.arguments);
    let Some(lengths) = call.arguments.iter().map(Value::known_length).collect::<Option<Vec<usize>>>() else {
        return Ok(unknown_product(call).marked(marks));
    };
    let count = lengths.iter().fold(1_usize, |count, length| count.saturating_mul(*length));
    let share = |(set, length): (&Value, &usize)| set.size().saturating_mul(count / length.max(&1));
    room_for(call.arguments.iter().zip(&lengths).map(share).fold(count, usize::saturating_add))?;

    let Some(Type::Tuple(columns)) = call.returns.element() else { return Ok(call.unknown()) };
    let row = |number: usize| {
        let mut period = count;
        let cell = |(at, ty): (usize, &Type)| {
            period /= lengths[at];
            convert(&call.items(at)[number / period % lengths[at]], ty).map_err(|error| invalid(at, error))
        };
        columns.iter().enumerate().map(cell).collect::<Outcome<_>>().map(Value::tuple)
    };
    let rows: Vec<Value> = (0..count).map(row).collect::<Outcome<_>>()?;
    let ty = rows.first().map_or_else(|| Type::Tuple(columns.clone()), Value::ty);
    if rows.iter().any(|row| row.ty() != ty) {
        return Err(failed("the elements of each argument must all have the same type"));
    }
    Ok(if matches!(call.returns, Type::Set(_)) { Value::set(ty, rows) } else { Value::list(ty, rows) }.marked(marks))
}

/// Small arguments of bounded length give a product of bounded length.
fn unknown_product(call: &Call) -> Value {
    let longest = |argument: &Value| match argument.ty() {
        Type::Tuple(tuple) => Some(tuple.len() as i64),
        _ => argument.refinement().max,
    };
    let times =
        |product: i64, argument| Some(product * longest(argument).filter(|n| *n <= 1024)?).filter(|n| *n <= 2048);
    let max = call.arguments.iter().try_fold(1, times);
    Value::refined(call.returns.clone(), Refinement { min: max.map(|max| max.min(1)), max, ..Refinement::not_null() })
}
