//! Values as a plan and its diagnostics show them. Nothing that is sensitive or ephemeral is shown.

use super::{Data, Marks, OTHER_ATTRIBUTES, Type, Value};
use crate::syntax::is_identifier;

/// A collection that is longer than this on one line gets a line for each of its parts.
const WIDEST_LINE: usize = 80;

/// A diagnostic quotes no more characters than this of a string.
const LONGEST_QUOTE: usize = 100;

/// The string literal for a text.
pub(crate) fn quoted(text: &str) -> String {
    let mut literal = String::with_capacity(text.len() + 2);
    literal.push('"');
    for c in text.chars() {
        match c {
            '\n' | '\r' | '\t' | '"' | '\\' => literal.extend(c.escape_default()),
            _ if c.is_control() => literal += &format!("\\u{:04x}", c as u32),
            '{' if literal.ends_with('$') => literal += "${",
            '{' if literal.ends_with('%') => literal += "%{",
            _ => literal.push(c),
        }
    }
    literal + "\""
}

impl Value {
    /// As it would be written in a configuration, on a line that starts that far to the right.
    pub(crate) fn written(&self, indent: usize) -> String {
        let (open, parts, close): (_, Vec<String>, _) = match self.data() {
            _ if self.marks().has(Marks::SENSITIVE) => return "(sensitive value)".into(),
            _ if self.marks().has(Marks::EPHEMERAL) => return "(ephemeral value)".into(),
            Data::Unknown(..) if self.blind_spot().is_some() => return "(not checked)".into(),
            Data::Unknown(..) => return "(known after apply)".into(),
            Data::Null(_) => return "null".into(),
            Data::Bool(value) => return value.to_string(),
            Data::Number(number) if !number.is_writable() => return "(a number too long to show)".into(),
            Data::Number(number) => return number.to_string(),
            Data::String(text) => return quoted(text),
            Data::List(items) | Data::Set(items) | Data::Tuple(items) => {
                ("[", items.iter().map(|item| item.written(indent + 2)).collect(), "]")
            }
            Data::Map(fields) | Data::Object(fields) => {
                let field = |(key, value): (&crate::source::Text, &Value)| match key.as_str() {
                    OTHER_ATTRIBUTES => "...".into(),
                    _ if is_identifier(key) => format!("{key} = {}", value.written(indent + 2)),
                    _ => format!("{} = {}", quoted(key), value.written(indent + 2)),
                };
                ("{", fields.iter().map(field).collect(), "}")
            }
        };
        if parts.iter().map(|part| part.len() + 2).sum::<usize>() <= WIDEST_LINE {
            let gap = if open == "{" && !parts.is_empty() { " " } else { "" };
            return format!("{open}{gap}{}{gap}{close}", parts.join(", "));
        }
        let comma = if open == "[" { "," } else { "" };
        let lines: String = parts.iter().map(|part| format!("{:indent$}  {part}{comma}\n", "")).collect();
        format!("{open}\n{lines}{:indent$}{close}", "")
    }

    /// What follows a reference's name in a diagnostic: `is "web"`, `is tuple with 2 elements`.
    pub(crate) fn statement(&self) -> String {
        let ty = self.ty();
        match (self.as_text(), self.len()) {
            _ if self.marks().has(Marks::SENSITIVE) => "has a sensitive value".into(),
            _ if self.marks().has(Marks::EPHEMERAL) => "has an ephemeral value".into(),
            _ if !self.clone().unless_open().is_known() => match (self.blind_spot(), &ty) {
                (Some(_), _) => "is not known here".into(),
                (None, Type::Any) => "will be known only after apply".into(),
                (None, _) => format!("is {}, known only after apply", ty.described()),
            },
            (Some(text), _) if text.len() > LONGEST_QUOTE => {
                format!("is {}...", quoted(&text[..text.floor_char_boundary(LONGEST_QUOTE)]))
            }
            (_, Some(length)) => match (length, if matches!(ty, Type::Object(_)) { "attribute" } else { "element" }) {
                (0, "element") => format!("is empty {ty}"),
                (0, part) => format!("is {ty} with no {part}s"),
                (1, part) => format!("is {ty} with 1 {part}"),
                (_, part) => format!("is {ty} with {length} {part}s"),
            },
            _ => format!("is {}", self.written(0)),
        }
    }
}
