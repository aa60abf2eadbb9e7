//! The verbs that format a number.

use dashu_int::ops::UnsignedAbs;

use super::verb::Verb;
use crate::functions::call::{CallError, Outcome, failed, room_for_text};
use crate::value::{Decimal, Number};

pub(super) fn format(verb: &Verb, number: &Number) -> Outcome<String> {
    room_for_text(verb.precision.unwrap_or(0))?;
    if !number.is_writable() {
        return Err(CallError::TooLarge);
    }
    if "bdoxX".contains(verb.letter) { integer(verb, number) } else { Ok(float(verb, number)) }
}

fn sign(verb: &Verb, negative: bool) -> &'static str {
    match () {
        () if negative => "-",
        () if verb.has('+') => "+",
        () if verb.has(' ') => " ",
        () => "",
    }
}

/// Zeros go between the sign and the digits; spaces go outside.
fn padded(verb: &Verb, lead: &str, digits: &str, zeros: bool) -> String {
    let missing = verb.width.saturating_sub(lead.len() + digits.len());
    match () {
        () if zeros && verb.has('0') => [lead, &"0".repeat(missing), digits].concat(),
        () if verb.has('-') => [lead, digits, &" ".repeat(missing)].concat(),
        () => [&" ".repeat(missing), lead, digits].concat(),
    }
}

fn integer(verb: &Verb, number: &Number) -> Outcome<String> {
    let value = number.to_integer().ok_or_else(|| failed(format!("`%{}` needs a whole number", verb.letter)))?;
    if value.is_zero() && verb.precision == Some(0) {
        return Ok(String::new());
    }
    let size = (&value).unsigned_abs();
    let (prefix, digits) = match verb.letter {
        'b' => ("0b", format!("{size:b}")),
        'o' => ("0", format!("{size:o}")),
        'x' => ("0x", format!("{size:x}")),
        'X' => ("0X", format!("{size:X}")),
        _ => ("", size.to_string()),
    };
    let lead = [sign(verb, number.is_negative() && !value.is_zero()), if verb.has('#') { prefix } else { "" }].concat();
    let digits = "0".repeat(verb.precision.unwrap_or(0).saturating_sub(digits.len())) + &digits;
    Ok(padded(verb, &lead, &digits, verb.precision.is_none() && !verb.has('-')))
}

fn float(verb: &Verb, number: &Number) -> String {
    let sign = sign(verb, number.is_negative());
    if number.is_infinite() {
        return padded(
            verb,
            if verb.has(' ') && sign != "-" {
                " "
            } else if sign == "-" {
                "-"
            } else {
                "+"
            },
            "Inf",
            false,
        );
    }
    let places = verb.precision.unwrap_or(6);
    let digits = match verb.letter {
        'f' => {
            let exact = number.exact_digits();
            let keep = exact.point + places as isize;
            exact.rounded(keep).plain(places)
        }
        'e' | 'E' => scientific(number.exact_digits().rounded(places as isize + 1), places),
        _ => general(number, verb.precision.map(|digits| digits.max(1) as isize)),
    };
    padded(verb, sign, &if verb.letter.is_ascii_uppercase() { digits.to_ascii_uppercase() } else { digits }, true)
}

fn scientific(decimal: Decimal, places: usize) -> String {
    let exponent = decimal.point - 1;
    format!("{}e{exponent:+03}", Decimal { point: 1, ..decimal }.plain(places))
}

/// With an exponent only where the number is large or small.
fn general(number: &Number, digits: Option<isize>) -> String {
    let decimal = digits.map_or_else(|| number.shortest_digits(), |digits| number.exact_digits().rounded(digits));
    if (-4..digits.unwrap_or(6)).contains(&(decimal.point - 1)) { decimal.plain(0) } else { scientific(decimal, 0) }
}
