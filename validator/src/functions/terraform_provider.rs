//! The functions of the provider that is built into Terraform: `provider::terraform::*`.

use super::call::{Call, CallError, Outcome, failed, room_for_text};
use super::declare::{Function, Kind, any, fixed, string};
use crate::source::Text;
use crate::syntax::is_identifier;
use crate::value::{Data, Fields, Value};

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("decode_tfvars", &[string("src")], Kind::Any, |call| call.host.read_variables(call.text(0))).may_be_null(),
    fixed("encode_expr", &[any("value")], Kind::String, |call| encode(call, |value, out| expression(value, 0, out)))
        .may_be_null(),
    fixed("encode_tfvars", &[any("value")], Kind::String, |call| encode(call, variables)).may_be_null(),
];

fn encode(call: &Call, write: fn(&Value, &mut String) -> Outcome<()>) -> Outcome<Value> {
    if !call[0].is_wholly_known() {
        return Ok(call.unknown());
    }
    let mut out = String::new();
    write(&call[0], &mut out).map(|()| Value::string(out))
}

fn variables(value: &Value, out: &mut String) -> Outcome<()> {
    let fields =
        value.fields().ok_or_else(|| failed(format!("a map or object is required, not {}", value.described())))?;
    if !fields.keys().all(|name| is_identifier(name)) {
        return Err(failed("each key must be a valid variable name"));
    }
    attributes(fields, 0, out)
}

fn expression(value: &Value, indent: usize, out: &mut String) -> Outcome<()> {
    match value.data() {
        Data::Null(_) | Data::Unknown(..) => *out += "null",
        Data::Bool(value) => *out += &value.to_string(),
        Data::Number(number) if !number.is_writable() => return Err(CallError::TooLarge),
        Data::Number(number) => *out += &number.to_string(),
        Data::String(text) => *out += &quoted(text),
        Data::List(items) | Data::Set(items) | Data::Tuple(items) => {
            out.push('[');
            for (at, item) in items.iter().enumerate() {
                // A line that closes one object and opens the next stands as far in as their attributes.
                if at > 0 && [&items[at - 1], item].iter().all(|it| it.fields().is_some_and(|it| !it.is_empty())) {
                    out.insert_str(out.len() - 1, "  ");
                }
                *out += if at == 0 { "" } else { ", " };
                expression(item, indent, out)?;
            }
            out.push(']');
        }
        Data::Map(fields) | Data::Object(fields) if fields.is_empty() => *out += "{}",
        Data::Map(fields) | Data::Object(fields) => {
            *out += "{\n";
            attributes(fields, indent + 2, out)?;
            out.extend([&" ".repeat(indent), "}"]);
        }
    }
    room_for_text(out.len())
}

/// The `=` signs of neighbouring one-line attributes line up.
fn attributes(fields: &Fields, indent: usize, out: &mut String) -> Outcome<()> {
    let name = |key: &Text| if is_identifier(key) { key.to_string() } else { quoted(key) };
    let lines: Vec<(String, &Value, bool)> =
        fields.iter().map(|(key, value)| (name(key), value, is_one_line(value))).collect();
    for run in lines.chunk_by(|a, b| a.2 && b.2) {
        let width = run.iter().map(|(name, ..)| name.chars().count()).max().unwrap_or(0);
        for (name, value, _) in run {
            out.extend([&" ".repeat(indent), name.as_str(), &" ".repeat(width - name.chars().count()), " = "]);
            expression(value, indent, out)?;
            out.push('\n');
        }
    }
    Ok(())
}

fn is_one_line(value: &Value) -> bool {
    value.fields().is_none_or(Fields::is_empty) && value.items().unwrap_or_default().iter().all(is_one_line)
}

fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '\n' | '\r' | '\t' | '"' | '\\' => c.escape_default().to_string(),
        _ if c.is_control() || (c.is_whitespace() && c != ' ') => format!("\\u{:04x}", c as u32),
        _ => c.into(),
    });
    format!("\"{}\"", escaped.collect::<String>().replace("${", "$${").replace("%{", "%%{"))
}
