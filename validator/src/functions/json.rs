//! `jsonencode` and `jsondecode`. Numbers keep all their digits in both directions.

use std::fmt::Write;

use super::MAX_DOCUMENT_DEPTH;
use super::call::{CallError, Outcome, failed, invalid, room_for, room_for_text};
use super::declare::{Function, Kind, any, fixed, generic, string};
use crate::source::Text;
use crate::value::{Data, Fields, Number, Refinement, Type, Value};

pub(super) static FUNCTIONS: &[Function] = &[
    generic("jsondecode", &[string("str")], decoded_type, |call| decode(call.text(0))).may_be_null(),
    fixed("jsonencode", &[any("val").null().unknown().undecided()], Kind::String, |call| {
        if call[0].is_wholly_known() { encode(&call[0]).map(Value::string) } else { Ok(encoded_later(&call[0])) }
    }),
];

fn encoded_later(value: &Value) -> Value {
    let prefix = match value.ty() {
        _ if !value.refinement().not_null => "",
        Type::String => "\"",
        Type::List(_) | Type::Set(_) | Type::Tuple(_) => "[",
        Type::Map(_) | Type::Object(_) => "{",
        _ => "",
    };
    Value::refined(Type::String, Refinement::starting_with(prefix))
}

/// The value must be wholly known.
pub(super) fn encode(value: &Value) -> Outcome<String> {
    let mut out = String::new();
    write(value, &mut out).map(|()| out)
}

fn write(value: &Value, out: &mut String) -> Outcome<()> {
    match value.data() {
        Data::Null(_) | Data::Unknown(..) => *out += "null",
        Data::Bool(value) => *out += if *value { "true" } else { "false" },
        Data::Number(number) if number.is_infinite() => return Err(failed("JSON cannot hold an infinity")),
        Data::Number(number) if !number.is_writable() => return Err(CallError::TooLarge),
        Data::Number(number) => *out += &number.to_string(),
        Data::String(text) => *out += &quoted(text),
        Data::List(items) | Data::Set(items) | Data::Tuple(items) => {
            out.push('[');
            for (at, item) in items.iter().enumerate() {
                *out += if at == 0 { "" } else { "," };
                write(item, out)?;
            }
            out.push(']');
        }
        Data::Map(fields) | Data::Object(fields) => {
            out.push('{');
            for (at, (key, value)) in fields.iter().enumerate() {
                out.extend([if at == 0 { "" } else { "," }, &quoted(key), ":"]);
                write(value, out)?;
            }
            out.push('}');
        }
    }
    room_for_text(out.len())
}

/// Terraform also escapes what has a meaning in HTML, and what ends a line in JavaScript.
pub(super) fn quoted(text: &str) -> String {
    let mut out = String::new();
    for c in serde_json::Value::from(text).to_string().chars() {
        match c {
            '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => drop(write!(out, "\\u{:04x}", c as u32)),
            _ => out.push(c),
        }
    }
    out
}

/// The first character of a document that is not known yet may already tell its type.
fn decoded_type(arguments: &[Value]) -> Outcome<Type> {
    match arguments[0].refinement().prefix.trim_start().chars().next().filter(|_| !arguments[0].is_known()) {
        None | Some('{' | '[' | 'n') => Ok(Type::Any),
        Some('"') => Ok(Type::String),
        Some('t' | 'f') => Ok(Type::Bool),
        Some('-' | '.' | '0'..='9') => Ok(Type::Number),
        Some(_) => Err(invalid(0, "no JSON document starts as this string does")),
    }
}

/// The value of a JSON document, if the text is one.
pub(crate) fn decode_json(text: &str) -> Option<Value> {
    decode(text).ok()
}

fn decode(text: &str) -> Outcome<Value> {
    let mut reader = Reader { whole: text, rest: text, values: 0 };
    let value = reader.value(0)?;
    // Terraform does not look past a stray closing bracket.
    let ended = reader.skip(']') || reader.skip('}') || reader.rest.is_empty();
    if ended { Ok(value) } else { Err(reader.expected("the end of the document")) }
}

struct Reader<'a> {
    whole: &'a str,
    rest: &'a str,
    values: usize,
}

impl Reader<'_> {
    fn expected(&self, what: &str) -> CallError {
        let line = 1 + self.whole[..self.whole.len() - self.rest.len()].matches('\n').count();
        failed(format!("the text is not valid JSON: expected {what} on line {line}"))
    }

    /// Moves past white space, and then past `wanted` if that is next.
    fn skip(&mut self, wanted: char) -> bool {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n']);
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Outcome<Value> {
        self.values += 1;
        room_for(self.values)?;
        if depth > MAX_DOCUMENT_DEPTH {
            return Err(CallError::TooDeep);
        }
        if self.skip('"') {
            return self.string().map(Value::string);
        }
        if self.skip('[') {
            let mut items = Vec::new();
            self.each_until(']', |reader| reader.value(depth + 1).map(|item| items.push(item)))?;
            return Ok(Value::tuple(items));
        }
        if self.skip('{') {
            let mut fields = Fields::new();
            self.each_until('}', |reader| reader.member(depth + 1, &mut fields))?;
            return Ok(Value::object(fields));
        }
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && !"+-.".contains(c));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let value = match word {
            "null" => Value::null(Type::Any),
            "true" | "false" => Value::bool(word == "true"),
            _ => {
                let number = serde_json::from_str::<serde::de::IgnoredAny>(word).ok().and_then(|_| Number::parse(word));
                Value::number(number.ok_or_else(|| self.expected("a value"))?)
            }
        };
        self.rest = rest;
        Ok(value)
    }

    fn each_until(&mut self, close: char, mut read: impl FnMut(&mut Self) -> Outcome<()>) -> Outcome<()> {
        let mut first = true;
        while !self.skip(close) {
            if !std::mem::take(&mut first) && !self.skip(',') {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
            read(self)?;
        }
        Ok(())
    }

    /// A key may be repeated, with a value of the same type.
    fn member(&mut self, depth: usize, fields: &mut Fields) -> Outcome<()> {
        let key = if self.skip('"') { self.string()? } else { return Err(self.expected("a quoted key")) };
        let value = if self.skip(':') { self.value(depth)? } else { return Err(self.expected("`:`")) };
        let ty = value.ty();
        match fields.insert(Value::string(key).as_text().cloned().unwrap_or_default(), value) {
            Some(earlier) if earlier.ty() != ty => Err(self.expected("a key that the object does not have yet")),
            _ => Ok(()),
        }
    }

    /// What follows an opening quote. Half a surrogate pair becomes the replacement character.
    fn string(&mut self) -> Outcome<Text> {
        let mut units: Vec<u16> = Vec::new();
        loop {
            let end = self.rest.find(|c| matches!(c, '"' | '\\' | ..' ')).unwrap_or(self.rest.len());
            let (plain, rest) = self.rest.split_at(end);
            if let Some(rest) = rest.strip_prefix('"') {
                self.rest = rest;
                return Ok(if units.is_empty() {
                    plain.into()
                } else {
                    (String::from_utf16_lossy(&units) + plain).into()
                });
            }
            let escape = match rest.as_bytes() {
                [b'\\', b'u', hex @ ..] if hex.iter().take(4).all(u8::is_ascii_hexdigit) => {
                    rest.get(2..6).and_then(|hex| u16::from_str_radix(hex, 16).ok()).map(|unit| (unit, 6))
                }
                [b'\\', letter, ..] => {
                    let at = br#""\/bfnrt"#.iter().position(|known| known == letter);
                    at.map(|at| (b"\"\\/\x08\x0c\n\r\t"[at].into(), 2))
                }
                _ => None,
            };
            let (unit, length) = escape.ok_or_else(|| self.expected("a valid escape or a closing quote"))?;
            units.extend(plain.encode_utf16().chain([unit]));
            self.rest = &rest[length..];
        }
    }
}
