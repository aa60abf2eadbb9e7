//! Functions on RFC 3339 timestamps.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, TimeDelta, Timelike};

use super::call::{Call, Outcome, failed, invalid};
use super::declare::{Function, Kind, fixed, string, unpredictable};
use super::strings::text;
use crate::value::Value;

pub(super) type Moment = DateTime<FixedOffset>;

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("formatdate", &[string("format"), string("time")], Kind::String, |call| {
        let moment = parse(call.text(1)).ok_or_else(|| invalid(1, NOT_A_TIMESTAMP))?;
        text(format(call.text(0), &moment).map_err(|problem| invalid(0, problem))?)
    }),
    fixed("plantimestamp", &[], Kind::String, unpredictable).may_be_null(),
    fixed("timeadd", &[string("timestamp"), string("duration")], Kind::String, add).may_be_null(),
    fixed("timecmp", &[string("timestamp_a"), string("timestamp_b")], Kind::Number, |call| {
        let moment = |at| parse_loosely(call.text(at)).ok_or_else(|| invalid(at, NOT_A_TIMESTAMP));
        Ok(Value::number(moment(0)?.cmp(&moment(1)?) as i64))
    }),
    fixed("timestamp", &[], Kind::String, unpredictable),
];

const NOT_A_TIMESTAMP: &str = "a timestamp such as \"2030-01-31T09:00:00Z\" is required";

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

fn parse(text: &str) -> Option<Moment> {
    let moment = DateTime::parse_from_rfc3339(text).ok()?;
    let leap_second = moment.nanosecond() >= 1_000_000_000;
    (text.is_ascii() && !text.contains([' ', 't', 'z']) && !leap_second).then_some(moment)
}

/// `timecmp` also takes an hour of one digit, a comma for the point, and offsets up to `24:60`. Gives UTC.
fn parse_loosely(text: &str) -> Option<Moment> {
    let (date, time) = text.split_once('T')?;
    let (time, zone) = time.split_at(time.find(['Z', '+', '-'])?);
    let minutes = match zone.as_bytes() {
        b"Z" => 0,
        [sign @ (b'+' | b'-'), b'0'..=b'9', _, b':', b'0'..=b'9', _] => {
            let (hours, minutes): (i64, i64) = (zone[1..3].parse().ok()?, zone[4..].parse().ok()?);
            (hours <= 24 && minutes <= 60).then_some((hours * 60 + minutes) * if *sign == b'-' { -1 } else { 1 })?
        }
        _ => return None,
    };
    let zero = if time.find(':') == Some(1) { "0" } else { "" };
    parse(&format!("{date}T{zero}{}Z", time.replace(',', ".")))?.checked_sub_signed(TimeDelta::minutes(minutes))
}

/// The forms that YAML takes for a timestamp, in which only the year needs all its digits.
pub(super) fn parse_yaml(text: &str) -> Option<Moment> {
    let (date, time) = text.split_once(['T', 't', ' ']).unwrap_or((text, "0:0:0"));
    if date.find('-') != Some(4) || !date.bytes().all(|c| c.is_ascii_digit() || c == b'-') {
        return None;
    }
    let date = NaiveDate::parse_from_str(date, "%Y-%m-%d").ok()?;
    let (time, zone) = time.split_at(time.find(['Z', '+', '-']).unwrap_or(time.len()));
    if zone.is_empty() == text.contains(['T', 't']) {
        return None;
    }
    let padded = |part: &str| {
        if part.split('.').next().is_some_and(|n| n.len() == 1) { format!("0{part}") } else { part.into() }
    };
    let time: Vec<String> = time.split(':').map(padded).collect();
    parse(&format!("{date}T{}{}", time.join(":"), if zone.is_empty() { "Z" } else { zone }))
}

pub(super) fn timestamp(moment: &Moment) -> String {
    format("YYYY-MM-DD'T'hh:mm:ssZ", moment).unwrap_or_default()
}

fn add(call: &Call) -> Outcome<Value> {
    let moment = parse(call.text(0)).ok_or_else(|| failed(NOT_A_TIMESTAMP))?;
    let later = duration(call.text(1)).and_then(|duration| moment.checked_add_signed(duration));
    let wrong = || failed("a duration such as \"1h30m\" is required: under 292 years, in h, m, s, ms, us or ns");
    text(timestamp(&later.ok_or_else(wrong)?))
}

fn duration(text: &str) -> Option<TimeDelta> {
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    if rest == "0" {
        return Some(TimeDelta::zero());
    }
    let in_number = |c: char| c.is_ascii_digit() || c == '.';
    let mut nanoseconds: i128 = 0;
    loop {
        let (amount, after) = rest.split_at(rest.find(|c| !in_number(c))?);
        let (unit, after) = after.split_at(after.find(in_number).unwrap_or(after.len()));
        let unit: i128 = match unit {
            "ns" => 1,
            "us" | "µs" | "μs" => 1_000,
            "ms" => 1_000_000,
            "s" => 1_000_000_000,
            "m" => 60_000_000_000,
            "h" => 3_600_000_000_000,
            _ => return None,
        };
        let (whole, fraction) = amount.split_once('.').unwrap_or((amount, ""));
        let fraction = &fraction[..fraction.len().min(15)];
        let scaled = [whole, fraction].concat().parse::<i128>().ok()?.checked_mul(unit)?;
        nanoseconds = nanoseconds.checked_add(scaled / 10_i128.pow(fraction.len() as u32))?;
        rest = after;
        if rest.is_empty() {
            let signed = if text.starts_with('-') { -nanoseconds } else { nanoseconds };
            return signed.try_into().ok().map(TimeDelta::nanoseconds);
        }
    }
}

fn format(pattern: &str, moment: &Moment) -> Result<String, String> {
    let mut out = String::new();
    let mut rest = pattern;
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' if rest.starts_with("''") => 2,
            '\'' => quoted_length(rest).ok_or("a `'` is never closed")?,
            _ if first.is_ascii_alphabetic() => rest.len() - rest.trim_start_matches(first).len(),
            _ => first.len_utf8(),
        };
        let (piece, after) = rest.split_at(length);
        match first {
            '\'' if length == 2 => out.push('\''),
            '\'' => out += &piece[1..length - 1].replace("''", "'"),
            _ if first.is_ascii_alphabetic() => {
                let unknown = || format!("`{piece}` is not a part of a date; text between `'` marks is left as it is");
                out += &part(piece, moment).ok_or_else(unknown)?;
            }
            _ => out += piece,
        }
        rest = after;
    }
    Ok(out)
}

/// Up to and with the closing quote. A doubled quote does not close, unless nothing follows it.
fn quoted_length(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        at += text[at..].find('\'')? + 1;
        if !text[at..].starts_with('\'') {
            return Some(at);
        }
        at += 1;
        if at == text.len() {
            return Some(at);
        }
    }
}

fn part(verb: &str, moment: &Moment) -> Option<String> {
    let number = |value: u32| format!("{value:0width$}", width = verb.len());
    let name = |name: &str| name[..if verb.len() == 3 { 3 } else { name.len() }].to_owned();
    let minutes_east = moment.offset().local_minus_utc() / 60;
    let offset = |colon| {
        let (sign, minutes) = (if minutes_east < 0 { '-' } else { '+' }, minutes_east.abs());
        format!("{sign}{:02}{colon}{:02}", minutes / 60, minutes % 60)
    };
    let (afternoon, hour) = moment.hour12();
    Some(match verb {
        "YYYY" => format!("{}{}", if moment.year() < 0 { "-" } else { "" }, number(moment.year().unsigned_abs())),
        "YY" => number(moment.year().unsigned_abs() % 100),
        "MMMM" | "MMM" => name(MONTHS[moment.month0() as usize]),
        "MM" | "M" => number(moment.month()),
        "DD" | "D" => number(moment.day()),
        "EEEE" | "EEE" => name(WEEKDAYS[moment.weekday().num_days_from_monday() as usize]),
        "hh" | "h" => number(moment.hour()),
        "HH" | "H" => number(hour),
        "AA" => if afternoon { "PM" } else { "AM" }.into(),
        "aa" => if afternoon { "pm" } else { "am" }.into(),
        "mm" | "m" => number(moment.minute()),
        "ss" | "s" => number(moment.second()),
        "Z" if minutes_east == 0 => "Z".into(),
        "ZZZ" if minutes_east == 0 => "UTC".into(),
        "ZZZZZ" | "Z" => offset(":"),
        "ZZZZ" | "ZZZ" => offset(""),
        _ => return None,
    })
}
