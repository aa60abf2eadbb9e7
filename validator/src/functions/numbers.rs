//! Functions on numbers.

use dashu_int::{IBig, UBig};

use super::call::{Call, CallError, Outcome, failed, invalid};
use super::declare::{Function, Kind, any, fixed, generic, number};
use crate::value::{Number, Type, Value, convert};

/// Terraform's own limit on `range`.
const LONGEST_RANGE: usize = 1024;

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("abs", &[number("num")], Kind::Number, |call| Ok(Value::number(call.number(0).abs()))),
    fixed("ceil", &[number("num")], Kind::Number, |call| Ok(Value::number(call.number(0).ceil()))),
    fixed("floor", &[number("num")], Kind::Number, |call| Ok(Value::number(call.number(0).floor()))),
    fixed("log", &[number("num"), number("base")], Kind::Number, |call| in_floats(call, |a, b| a.ln() / b.ln())),
    fixed("max", &[], Kind::Number, |call| extreme(call, |best, next| next > best)).variadic(number("numbers")),
    fixed("min", &[], Kind::Number, |call| extreme(call, |best, next| next < best)).variadic(number("numbers")),
    generic("parseint", &[any("number"), number("base")], parse_integer_type, parse_integer),
    fixed("pow", &[number("num"), number("power")], Kind::Number, |call| in_floats(call, power)),
    fixed("range", &[], Kind::List(&Kind::Number), range).variadic(number("params")),
    fixed("signum", &[number("num")], Kind::Number, |call| Ok(Value::number(call.whole(0)?.signum()))),
    fixed("sum", &[any("list")], Kind::Number, sum),
];

fn in_floats(call: &Call, operation: fn(f64, f64) -> f64) -> Outcome<Value> {
    let float = |at| match call.number(at) {
        number if number.to_f64().is_infinite() && !number.is_infinite() => {
            Err(failed(format!("argument {} is too large for 64-bit floating point", at + 1)))
        }
        number => Ok(number.to_f64()),
    };
    let result = Number::from_f64(operation(float(0)?, float(1)?));
    result.map(Value::number).ok_or_else(|| failed("the result is not a real number"))
}

/// A whole power is multiplied out, which rounds as Terraform does.
fn power(base: f64, exponent: f64) -> f64 {
    if f64::from(exponent as i32) == exponent { base.powi(exponent as i32) } else { base.powf(exponent) }
}

fn extreme(call: &Call, beats: fn(&Number, &Number) -> bool) -> Outcome<Value> {
    let numbers = call.arguments.iter().filter_map(Value::as_number);
    let best = numbers.reduce(|best, next| if beats(best, next) { next } else { best });
    best.cloned().map(Value::number).ok_or_else(|| failed("at least one number is required"))
}

fn parse_integer_type(arguments: &[Value]) -> Outcome<Type> {
    match arguments[0].ty() {
        Type::String => Ok(Type::Number),
        other => Err(invalid(0, format!("a string is required, not {}", other.described()))),
    }
}

fn parse_integer(call: &Call) -> Outcome<Value> {
    let base = call.number(1).to_i64().filter(|base| (2..=62).contains(base));
    let base = base.ok_or_else(|| invalid(1, "a whole number from 2 to 62 is required"))? as u32;
    let text = call.text(0);
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if digits.len() > Number::MAX_DIGITS {
        return Err(CallError::TooLarge);
    }
    // Above base 36, the capitals follow the small letters.
    let digit = |c: char| c.to_digit(36).map(|digit| digit + if base > 36 && c.is_ascii_uppercase() { 26 } else { 0 });
    let add = |sum: UBig, c| digit(c).filter(|digit| *digit < base).map(|digit| sum * base + digit);
    let size = digits.chars().try_fold(UBig::ZERO, add).filter(|_| !digits.is_empty());
    let size = IBig::from(size.ok_or_else(|| invalid(0, format!("it is not a whole number in base {base}")))?);
    Ok(Value::number(Number::from_integer(if text.starts_with('-') { -size } else { size })))
}

fn range(call: &Call) -> Outcome<Value> {
    let zero = Number::from(0_i64);
    let (start, end) = match call.arguments.len() {
        1 => (zero.clone(), call.number(0)),
        2 | 3 => (call.number(0), call.number(1)),
        _ => return Err(failed("one, two or three arguments are required")),
    };
    let step =
        if call.arguments.len() == 3 { call.number(2) } else { Number::from(if end < start { -1_i64 } else { 1 }) };
    let direction = if step < zero { std::cmp::Ordering::Greater } else { std::cmp::Ordering::Less };
    if end.cmp(&start) == direction {
        return Err(invalid(1, "the step leads away from this end"));
    }
    let mut numbers = Vec::new();
    let mut next = start;
    while next.cmp(&end) == direction && !next.equals(&end) {
        if numbers.len() == LONGEST_RANGE {
            return Err(failed(format!("it would give more than {LONGEST_RANGE} numbers")));
        }
        numbers.push(Value::number(next.clone()));
        next = next.add(&step).ok_or_else(|| failed("opposite infinities have no sum"))?;
    }
    Ok(Value::list(Type::Number, numbers))
}

fn sum(call: &Call) -> Outcome<Value> {
    let items = call[0].items().filter(|items| !items.is_empty());
    let items = items.ok_or_else(|| invalid(0, "a list, set or tuple of at least one number is required"))?;
    if !call[0].is_wholly_known() {
        return Ok(call.unknown());
    }
    let mut total: Option<Number> = None;
    for (at, item) in items.iter().enumerate() {
        let number = convert(item, &Type::Number).ok().and_then(|item| item.as_number().cloned());
        let number = number.ok_or_else(|| invalid(0, format!("element {at} is not a number")))?;
        total = Some(match total {
            Some(total) => total.add(&number).ok_or_else(|| failed("opposite infinities have no sum"))?,
            None => number,
        });
    }
    Ok(total.map_or_else(|| call.unknown(), Value::number))
}
