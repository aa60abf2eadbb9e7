//! `csvdecode`. Terraform is stricter about quotes than CSV libraries are, and its verdict is what counts here.

use std::collections::BTreeSet;

use super::call::{Call, Outcome, failed, room_for};
use super::declare::{Function, Kind, fixed, string};
use crate::source::Text;
use crate::value::{Type, Value};

pub(super) static FUNCTIONS: &[Function] = &[fixed("csvdecode", &[string("str")], Kind::Any, decode)];

fn decode(call: &Call) -> Outcome<Value> {
    let text = call.text(0).replace("\r\n", "\n");
    let mut rest = text.strip_suffix('\r').unwrap_or(&text);
    let header = record(&mut rest).map_err(|problem| failed(format!("in the header, {problem}")))?;
    let header = header.ok_or_else(|| failed("there is no header line"))?;
    if header.iter().collect::<BTreeSet<_>>().len() < header.len() {
        return Err(failed("two columns have the same name"));
    }
    let mut rows = Vec::new();
    loop {
        let in_row = |problem: &str| failed(format!("in row {} after the header, {problem}", rows.len() + 1));
        let Some(cells) = record(&mut rest).map_err(in_row)? else { break };
        if cells.len() != header.len() {
            return Err(in_row("the number of fields is not that of the header"));
        }
        room_for(rows.len() * header.len())?;
        rows.push(Value::object(header.iter().cloned().zip(cells.into_iter().map(Value::string)).collect()));
    }
    Ok(Value::list(Type::object(header.into_iter().map(|name| (name, Type::String))), rows))
}

/// The next line that is not empty.
fn record(rest: &mut &str) -> Result<Option<Vec<Text>>, &'static str> {
    *rest = rest.trim_start_matches('\n');
    if rest.is_empty() {
        return Ok(None);
    }
    let mut cells = vec![field(rest)?];
    while let Some(after) = rest.strip_prefix(',') {
        *rest = after;
        cells.push(field(rest)?);
    }
    if rest.is_empty() || rest.starts_with('\n') { Ok(Some(cells)) } else { Err("a quote is out of place") }
}

fn field(rest: &mut &str) -> Result<Text, &'static str> {
    let mut pieces = Vec::new();
    while let Some(quoted) = rest.strip_prefix('"') {
        let (piece, after) = quoted.split_once('"').ok_or("a quote is never closed")?;
        pieces.push(piece);
        *rest = after;
    }
    if !pieces.is_empty() {
        return Ok(pieces.join("\"").into());
    }
    let (plain, after) = rest.split_at(rest.find([',', '\n', '"']).unwrap_or(rest.len()));
    *rest = after;
    Ok(plain.into())
}
