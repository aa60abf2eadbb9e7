//! `format` and `formatlist`.

mod number;
mod verb;

use super::call::{Call, CallError, Outcome, failed, invalid, room_for, room_for_text};
use super::declare::{Function, Kind, any, fixed, string};
use crate::value::{Refinement, Type, Value};
use verb::Verb;

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("format", &[string("format")], Kind::String, format).variadic(any("args").null().unknown().undecided()),
    fixed("formatlist", &[string("format")], Kind::STRINGS, format_list)
        .variadic(any("args").null().unknown().undecided()),
];

fn format(call: &Call) -> Outcome<Value> {
    let (pattern, values) = (call.text(0), &call.arguments[1..]);
    if values.iter().all(Value::is_wholly_known) {
        return fill(pattern, values).map(Value::string);
    }
    let start = pattern.split_once('%').map_or("", |(start, _)| start);
    Ok(Value::refined(Type::String, Refinement::starting_with(start)))
}

/// Lists are walked together; any other argument is repeated.
fn format_list(call: &Call) -> Outcome<Value> {
    let values = &call.arguments[1..];
    let (mut count, mut waits) = (None, false);
    for (at, value) in values.iter().enumerate().filter(|(_, value)| !value.is_null()) {
        match (value.ty(), value.known_length()) {
            (Type::Any, _) | (Type::List(_) | Type::Set(_) | Type::Tuple(_), None) => waits = true,
            (Type::List(_) | Type::Set(_) | Type::Tuple(_), Some(length)) if *count.get_or_insert(length) != length => {
                return Err(invalid(at + 1, "its length differs from that of an earlier list"));
            }
            _ => {}
        }
    }
    if waits {
        return Ok(call.unknown());
    }
    let (mut lines, mut size) = (Vec::new(), 0);
    let mut columns: Vec<_> = values.iter().map(|value| (value, value.items().map(<[Value]>::iter))).collect();
    for _ in 0..count.unwrap_or(1) {
        // At an unknown, Terraform leaves the later lists where they are, so their elements come a row late.
        let row = columns.iter_mut().map(|(value, items)| {
            items.as_mut().map_or(Some(*value), Iterator::next).filter(|cell| cell.is_wholly_known()).cloned()
        });
        let line = match row.collect::<Option<Vec<Value>>>().map(|row| fill(call.text(0), &row)) {
            None => Value::unknown_not_null(Type::String),
            Some(Err(CallError::Argument { problem, .. })) if !values.is_empty() => return Err(failed(problem)),
            Some(line) => Value::string(line?),
        };
        size += line.size();
        room_for(size)?;
        lines.push(line);
    }
    Ok(Value::list(Type::String, lines))
}

fn fill(pattern: &str, values: &[Value]) -> Outcome<String> {
    let mut out = String::new();
    let (mut rest, mut next, mut used) = (pattern, 1, 0);
    while let Some((before, after)) = rest.split_once('%') {
        out += before;
        rest = after;
        if let Some(after) = rest.strip_prefix('%') {
            out.push('%');
            rest = after;
            continue;
        }
        let verb = Verb::parse(&mut rest)?;
        let position = verb.position.unwrap_or(next);
        let missing = || failed(format!("`%{}` needs value {position}, of {} given", verb.letter, values.len()));
        out += &verb.apply(values.get(position - 1).ok_or_else(missing)?)?;
        room_for_text(out.len())?;
        (next, used) = (position + 1, used.max(position));
    }
    if used < values.len() {
        return Err(invalid(used + 1, "the format string does not use it"));
    }
    Ok(out + rest)
}
