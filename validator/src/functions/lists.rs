//! Functions that build a list or tuple from others.

use super::call::{Call, Outcome, failed, invalid, room_for};
use super::declare::{Function, Kind, any, fixed, generic, number, parameter};
use crate::value::{Marks, Number, Refinement, Type, Value, convert, unify};

const LIST: Kind = Kind::List(&Kind::Any);

pub(super) static FUNCTIONS: &[Function] = &[
    generic(
        "chunklist",
        &[parameter("list", LIST).marks(), number("size").marks()],
        |arguments| Ok(Type::list(arguments[0].ty())),
        chunk_list,
    ),
    fixed("compact", &[parameter("list", Kind::STRINGS)], Kind::STRINGS, compact),
    generic("concat", &[], concat_type, concat).variadic(any("seqs").marks()),
    generic("distinct", &[parameter("list", LIST)], |arguments| Ok(arguments[0].ty()), distinct),
    generic("flatten", &[any("list").marks()], flatten_type, flatten),
    generic(
        "matchkeys",
        &[parameter("values", LIST), parameter("keys", LIST), parameter("searchset", LIST)],
        |arguments| key_list_type(arguments).map(|_| arguments[0].ty()),
        match_keys,
    ),
    generic("reverse", &[any("list").marks()], reverse_type, |call| {
        Ok(sequence(call, call.items(0).iter().rev().cloned().collect()).marked(call[0].marks()))
    }),
    generic("slice", &[any("list").marks(), number("start_index"), number("end_index")], slice_type, slice),
    fixed("sort", &[parameter("list", Kind::STRINGS).unknown()], Kind::STRINGS, sort),
];

/// A list if that is the result type, or else a tuple.
pub(super) fn sequence(call: &Call, items: Vec<Value>) -> Value {
    match &call.returns {
        Type::List(element) => Value::list(Type::clone(element), items),
        _ => Value::tuple(items),
    }
}

/// The marks on the arguments themselves, not those inside them.
pub(super) fn outer_marks(arguments: &[Value]) -> Marks {
    arguments.iter().fold(Marks::NONE, |marks, argument| marks | argument.marks())
}

pub(super) fn room_for_all(arguments: &[Value]) -> Outcome<()> {
    room_for(arguments.iter().fold(0, |size, argument| size.saturating_add(argument.size())))
}

fn chunk_list(call: &Call) -> Outcome<Value> {
    let size = usize::try_from(call.whole(1)?).map_err(|_| failed("the size must not be negative"))?;
    let element = call[0].ty().element().cloned().unwrap_or(Type::Any);
    let chunks = call.items(0).chunks(if size == 0 { usize::MAX } else { size });
    let chunks = chunks.map(|chunk| Value::list(element.clone(), chunk.to_vec())).collect();
    Ok(sequence(call, chunks).marked(outer_marks(call.arguments)))
}

fn compact(call: &Call) -> Outcome<Value> {
    let filled = call.items(0).iter().filter(|item| item.as_text().is_some_and(|text| !text.is_empty()));
    Ok(if call[0].is_wholly_known() { sequence(call, filled.cloned().collect()) } else { call.unknown() })
}

/// Lists with a common element type make a list; anything else makes a tuple.
fn concat_type(arguments: &[Value]) -> Outcome<Type> {
    if arguments.is_empty() {
        return Err(failed("at least one argument is required"));
    }
    room_for_all(arguments)?;
    let types: Vec<Type> = arguments.iter().map(Value::ty).collect();
    if types.iter().all(|ty| matches!(ty, Type::List(_)))
        && let Some(common) = unify(&types)
    {
        return Ok(common);
    }
    let mut elements = Vec::new();
    for (at, (argument, ty)) in arguments.iter().zip(&types).enumerate() {
        match (ty, argument.len()) {
            (Type::Tuple(tuple), _) => elements.extend(tuple.iter().cloned()),
            (Type::List(element), Some(length)) => elements.extend(vec![Type::clone(element); length]),
            (Type::List(_), None) => return Ok(Type::Any),
            _ => return Err(invalid(at, format!("a list or tuple is required, not {}", ty.described()))),
        }
    }
    Ok(Type::tuple(elements))
}

fn concat(call: &Call) -> Outcome<Value> {
    let to = if matches!(call.returns, Type::List(_)) { &call.returns } else { &Type::Any };
    let mut items = Vec::new();
    for (at, argument) in call.arguments.iter().enumerate() {
        items.extend_from_slice(convert(argument, to).map_err(|error| invalid(at, error))?.items().unwrap_or_default());
    }
    // Lists of undecided element type take their type from the elements.
    let joined = match items.first() {
        Some(first) if to.element().is_some_and(Type::has_any) => {
            convert(&Value::tuple(items.clone()), &Type::list(first.ty())).map_err(failed)?
        }
        _ => sequence(call, items),
    };
    Ok(joined.marked(outer_marks(call.arguments)))
}

fn distinct(call: &Call) -> Outcome<Value> {
    if !call[0].is_wholly_known() {
        return Ok(call.unknown());
    }
    let mut numbered: Vec<(usize, &Value)> = call.items(0).iter().enumerate().collect();
    numbered.sort_by(|a, b| a.1.set_order(b.1));
    numbered.dedup_by(|a, b| a.1.set_order(b.1).is_eq());
    numbered.sort_by_key(|(at, _)| *at);
    Ok(sequence(call, numbered.into_iter().map(|(_, item)| item.clone()).collect()))
}

fn is_sequence(ty: &Type) -> bool {
    matches!(ty, Type::List(_) | Type::Set(_) | Type::Tuple(_))
}

fn flatten_type(arguments: &[Value]) -> Outcome<Type> {
    if arguments[0].is_wholly_known() && !is_sequence(&arguments[0].ty()) {
        return Err(failed(format!("a list, set or tuple is required, not {}", arguments[0].described())));
    }
    Ok(Type::Any)
}

fn flatten(call: &Call) -> Outcome<Value> {
    let (mut leaves, mut marks) = (Vec::new(), Marks::NONE);
    let complete = gather(&call[0], &mut leaves, &mut marks);
    Ok(if complete { Value::tuple(leaves) } else { Value::ANY }.marked(marks))
}

/// Whether all the leaves could be found.
fn gather(sequence: &Value, leaves: &mut Vec<Value>, marks: &mut Marks) -> bool {
    *marks |= sequence.marks();
    if sequence.known_length().is_none() {
        return false;
    }
    let mut complete = true;
    for item in sequence.items().into_iter().flatten().chain(sequence.fields().into_iter().flat_map(|map| map.values()))
    {
        match item.ty() {
            ty if is_sequence(&ty) && !item.is_null() => complete &= gather(item, leaves, marks),
            Type::Any if !item.is_known() && item.marks() == Marks::NONE => complete = false,
            _ => leaves.push(item.clone()),
        }
    }
    complete
}

fn key_list_type(arguments: &[Value]) -> Outcome<Type> {
    unify(&[arguments[1].ty(), arguments[2].ty()]).ok_or_else(|| failed("keys and searchset must have the same type"))
}

fn match_keys(call: &Call) -> Outcome<Value> {
    if call[0].len() != call[1].len() {
        return Err(failed("values and keys must have the same length"));
    }
    let common = key_list_type(call.arguments)?;
    let (keys, wanted) = (convert(&call[1], &common).map_err(failed)?, convert(&call[2], &common).map_err(failed)?);
    let wanted = wanted.items().unwrap_or_default();
    if !wanted.is_empty() && !call[0].is_wholly_known() {
        return Ok(call.unknown());
    }
    let mut sorted: Vec<&Value> = wanted.iter().collect();
    sorted.sort_by(|a, b| a.set_order(b));
    let mut matches = Vec::new();
    for (key, value) in keys.items().unwrap_or_default().iter().zip(call.items(0)) {
        let found = if key.is_wholly_known() && call[2].is_wholly_known() {
            Some(sorted.binary_search_by(|other| other.set_order(key)).is_ok())
        } else {
            wanted.iter().map(|other| key.equals(other)).find(|equal| *equal != Some(false)).unwrap_or(Some(false))
        };
        match found {
            Some(true) => matches.push(value.clone()),
            Some(false) => {}
            None => return Ok(call.unknown()),
        }
    }
    Ok(sequence(call, matches))
}

fn reverse_type(arguments: &[Value]) -> Outcome<Type> {
    match arguments[0].ty() {
        Type::Tuple(tuple) => Ok(Type::tuple(tuple.iter().rev().cloned())),
        Type::List(element) | Type::Set(element) => Ok(Type::List(element)),
        other => Err(invalid(0, format!("a list, set or tuple is required, not {}", other.described()))),
    }
}

/// The part to keep, if both its ends are known.
fn slice_bounds(arguments: &[Value]) -> Outcome<Option<std::ops::Range<usize>>> {
    let length = match arguments[0].ty() {
        Type::Tuple(tuple) => Some(tuple.len()),
        _ => arguments[0].len(),
    };
    let bound = |at: usize, index: &Number| match index.to_i64().and_then(|index| usize::try_from(index).ok()) {
        None => Err(invalid(at, "a whole number that is not negative is required")),
        Some(index) if length.is_some_and(|length| index > length) => {
            Err(invalid(at, "it is past the end of the list"))
        }
        Some(index) => Ok(index),
    };
    let end = |at: usize| arguments[at].as_number().map(|index| bound(at, index)).transpose();
    match (end(1)?, end(2)?) {
        (Some(start), Some(end)) if start > end => Err(invalid(1, "it must not be greater than the end index")),
        (start, end) => Ok(start.zip(end).map(|(start, end)| start..end)),
    }
}

fn slice_type(arguments: &[Value]) -> Outcome<Type> {
    match arguments[0].ty() {
        list @ Type::List(_) => slice_bounds(arguments).map(|_| list),
        Type::Tuple(tuple) => Ok(slice_bounds(arguments)?.map_or(Type::Any, |part| Type::tuple(tuple[part].to_vec()))),
        Type::Set(_) => Err(invalid(0, "a set has no order to slice by; pass it through `tolist` or `sort` first")),
        other => Err(invalid(0, format!("a list or tuple is required, not {}", other.described()))),
    }
}

fn slice(call: &Call) -> Outcome<Value> {
    let part = slice_bounds(call.arguments)?.unwrap_or_default();
    Ok(sequence(call, call.items(0)[part].to_vec()).marked(call[0].marks()))
}

fn sort(call: &Call) -> Outcome<Value> {
    if !call[0].is_wholly_known() {
        let Refinement { min, max, .. } = call[0].refinement();
        return Ok(Value::refined(call.returns.clone(), Refinement { min, max, ..Refinement::not_null() }));
    }
    let mut items = call.items(0).to_vec();
    if let Some(at) = items.iter().position(Value::is_null) {
        return Err(failed(format!("element {at} is null")));
    }
    items.sort_by(Value::set_order);
    Ok(sequence(call, items))
}
