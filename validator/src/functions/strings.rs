//! Functions on plain text.

use unicode_segmentation::UnicodeSegmentation;

use super::call::{Call, Outcome, failed, invalid, room_for, room_for_text};
use super::declare::{Function, Kind, fixed, number, parameter, string};
use crate::value::{Type, Value};

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("chomp", &[string("str")], Kind::String, |call| text(call.text(0).trim_end_matches(['\r', '\n']))),
    fixed("endswith", &[string("str"), string("suffix")], Kind::Bool, |call| {
        Ok(Value::bool(call.text(0).ends_with(call.text(1))))
    }),
    fixed("indent", &[number("spaces"), string("str")], Kind::String, indent),
    fixed("join", &[string("separator")], Kind::String, join).variadic(parameter("lists", Kind::STRINGS)),
    fixed("lower", &[string("str")], Kind::String, |call| text(call.text(0).chars().map(lower).collect::<String>())),
    fixed("split", &[string("separator"), string("str")], Kind::STRINGS, split),
    fixed("startswith", &[string("str").unknown(), string("prefix")], Kind::Bool, starts_with),
    fixed("strcontains", &[string("str"), string("substr")], Kind::Bool, |call| {
        Ok(Value::bool(call.text(0).contains(call.text(1))))
    })
    .may_be_null(),
    fixed("strrev", &[string("str")], Kind::String, |call| {
        text(call.text(0).graphemes(true).rev().collect::<String>())
    }),
    fixed("substr", &[string("str"), number("offset"), number("length")], Kind::String, substring),
    fixed("title", &[string("str")], Kind::String, title),
    fixed("trim", &[string("str"), string("cutset")], Kind::String, |call| {
        let cutset: std::collections::BTreeSet<char> = call.text(1).chars().collect();
        text(call.text(0).trim_matches(|c| cutset.contains(&c)))
    }),
    fixed("trimprefix", &[string("str"), string("prefix")], Kind::String, |call| {
        text(call.text(0).strip_prefix(call.text(1)).unwrap_or(call.text(0)))
    }),
    fixed("trimspace", &[string("str")], Kind::String, |call| text(call.text(0).trim())),
    fixed("trimsuffix", &[string("str"), string("suffix")], Kind::String, |call| {
        text(call.text(0).strip_suffix(call.text(1)).unwrap_or(call.text(0)))
    }),
    fixed("upper", &[string("str")], Kind::String, |call| text(call.text(0).chars().map(upper).collect::<String>())),
];

/// A string result.
pub(super) fn text(text: impl AsRef<str>) -> Outcome<Value> {
    Ok(Value::string(text.as_ref()))
}

pub(super) fn list_of_strings<'a>(items: impl Iterator<Item = &'a str>) -> Value {
    Value::list(Type::String, items.map(Value::string).collect())
}

/// Case changes letter by letter: `ß` has no capital of one letter, so it stays.
fn upper(c: char) -> char {
    let mut mapped = c.to_uppercase();
    if mapped.len() == 1 { mapped.next().unwrap_or(c) } else { c }
}

fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

fn title(call: &Call) -> Outcome<Value> {
    let separates = |c: char| if c.is_ascii() { !c.is_ascii_alphanumeric() && c != '_' } else { c.is_whitespace() };
    let mut previous = ' ';
    let letter = |c| if separates(std::mem::replace(&mut previous, c)) { upper(c) } else { c };
    text(call.text(0).chars().map(letter).collect::<String>())
}

fn indent(call: &Call) -> Outcome<Value> {
    let spaces = usize::try_from(call.whole(0)?).map_err(|_| failed("the number of spaces must not be negative"))?;
    let breaks = call.text(1).matches('\n').count();
    room_for_text(spaces.saturating_mul(breaks.max(1)))?;
    text(call.text(1).replace('\n', &format!("\n{}", " ".repeat(spaces))))
}

fn join(call: &Call) -> Outcome<Value> {
    if call.arguments.len() < 2 {
        return Err(failed("at least one list is required"));
    }
    if !call.arguments.iter().all(Value::is_wholly_known) {
        return Ok(call.unknown());
    }
    let mut parts: Vec<&str> = Vec::new();
    for list in 1..call.arguments.len() {
        room_for(parts.len() + call.items(list).len())?;
        for (at, item) in call.items(list).iter().enumerate() {
            parts.push(item.as_text().ok_or_else(|| invalid(list, format!("element {at} is null")))?);
        }
    }
    let separator = call.text(0);
    room_for_text(parts.iter().fold(0, |bytes: usize, part| bytes.saturating_add(part.len() + separator.len())))?;
    text(parts.join(separator))
}

fn split(call: &Call) -> Outcome<Value> {
    let (separator, whole) = (call.text(0), call.text(1));
    room_for(whole.matches(separator).count())?;
    if separator.is_empty() {
        return Ok(list_of_strings(whole.split_inclusive(|_| true)));
    }
    Ok(list_of_strings(whole.split(separator)))
}

/// The known start of an unknown string can settle it.
fn starts_with(call: &Call) -> Outcome<Value> {
    let (start, prefix) = (call[0].refinement().prefix, call.text(1));
    let settled = call[0].is_known() || start.len() >= prefix.len();
    Ok(if settled { Value::bool(start.starts_with(prefix)) } else { call.unknown() })
}

fn substring(call: &Call) -> Outcome<Value> {
    let (offset, length) = (call.whole(1)?, call.whole(2)?);
    let letters = call.text(0).graphemes(true);
    let skipped = if offset < 0 { offset.saturating_add(letters.clone().count() as i64).max(0) } else { offset };
    let taken = if length < 0 || (length == 0 && offset < 0) { usize::MAX } else { length as usize };
    text(letters.skip(skipped as usize).take(taken).collect::<String>())
}
