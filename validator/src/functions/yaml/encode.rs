//! Writes YAML in Terraform's layout: block collections, and strings that are quoted or, with line breaks, literal.

use crate::functions::call::{CallError, Outcome, room_for_text};
use crate::value::{Data, Value};

/// A quoted string breaks at its first space past this column.
const WIDTH: usize = 80;
/// A longer key is written after `? `.
const LONGEST_SIMPLE_KEY: usize = 128;

/// The value must be wholly known.
pub(super) fn document(value: &Value) -> Outcome<String> {
    let mut writer = Writer::default();
    writer.value(value, 0, false)?;
    writer.line(0);
    let bare = value.as_text().is_none() && value.len().is_none();
    Ok(writer.out + if bare { "...\n" } else { "" })
}

#[derive(Default)]
struct Writer {
    out: String,
    column: usize,
}

fn printable(c: char) -> bool {
    matches!(c, '\n' | ' '..='~' | '\u{a0}'..='\u{fffd}') && c != '\u{feff}'
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

impl Writer {
    fn push(&mut self, text: &str) {
        self.out += text;
        self.column += text.chars().count();
    }

    fn line(&mut self, indent: usize) {
        self.out += if std::mem::take(&mut self.column) > 0 { "\n" } else { "" };
        self.push(&" ".repeat(indent));
    }

    /// `indent` is where further lines of the value start.
    fn value(&mut self, value: &Value, indent: usize, after_key: bool) -> Outcome<()> {
        if after_key && value.len().is_none_or(|length| length == 0) {
            self.push(" ");
        }
        match value.data() {
            Data::Null(_) | Data::Unknown(..) => self.push("null"),
            Data::Bool(value) => self.push(&value.to_string()),
            Data::Number(number) if !number.is_writable() => return Err(CallError::TooLarge),
            Data::Number(number) => self.push(&number.to_string()),
            Data::String(text) => self.string(text, indent.max(2)),
            _ if value.len() == Some(0) => self.push(if value.items().is_some() { "[]" } else { "{}" }),
            Data::List(items) | Data::Set(items) | Data::Tuple(items) => {
                // The dashes stand right under their key.
                let indent = if after_key { indent - 2 } else { indent };
                for (at, item) in items.iter().enumerate() {
                    if at > 0 || after_key {
                        self.line(indent);
                    }
                    self.push("- ");
                    self.value(item, indent + 2, false)?;
                }
            }
            Data::Map(fields) | Data::Object(fields) => {
                for (at, (key, value)) in fields.iter().enumerate() {
                    if at > 0 || after_key {
                        self.line(indent);
                    }
                    self.entry(key, value, indent)?;
                }
            }
        }
        room_for_text(self.out.len())
    }

    fn entry(&mut self, key: &str, value: &Value, indent: usize) -> Outcome<()> {
        let simple = key.len() <= LONGEST_SIMPLE_KEY && !key.contains(is_break);
        if simple {
            self.quoted(key, None);
            self.push(":");
        } else {
            self.push("? ");
            self.string(key, indent + 2);
            self.line(indent);
            self.push(": ");
        }
        self.value(value, indent + 2, simple)
    }

    fn string(&mut self, text: &str, indent: usize) {
        let literal =
            text.contains('\n') && text.chars().all(printable) && !text.ends_with(' ') && !text.contains(" \n");
        if !literal {
            return self.quoted(text, Some(indent));
        }
        self.push(if text.starts_with([' ', '\n']) { "|2" } else { "|" });
        self.push(match text.strip_suffix('\n') {
            None => "-",
            Some(rest) if rest.is_empty() || rest.ends_with('\n') => "+",
            Some(_) => "",
        });
        self.line(0);
        for line in text.split_inclusive('\n') {
            self.line(if line == "\n" { 0 } else { indent });
            self.push(line);
            self.column *= usize::from(!line.ends_with('\n'));
        }
    }

    /// With an indent, the string may be broken over lines.
    fn quoted(&mut self, text: &str, indent: Option<usize>) {
        const NAMED: [(char, char); 14] = [
            ('\0', '0'),
            ('\x07', 'a'),
            ('\x08', 'b'),
            ('\t', 't'),
            ('\n', 'n'),
            ('\x0b', 'v'),
            ('\x0c', 'f'),
            ('\r', 'r'),
            ('\x1b', 'e'),
            ('"', '"'),
            ('\\', '\\'),
            ('\u{85}', 'N'),
            ('\u{2028}', 'L'),
            ('\u{2029}', 'P'),
        ];
        self.push("\"");
        for (at, c) in text.char_indices() {
            let breaks = c == ' ' && self.column > WIDTH && at > 0 && at + 1 < text.len() && !text[..at].ends_with(' ');
            match (indent.filter(|_| breaks), NAMED.iter().find(|(named, _)| *named == c), c as u32) {
                (Some(indent), ..) => {
                    self.line(indent);
                    self.push(if text[at + 1..].starts_with(' ') { "\\" } else { "" });
                }
                (_, Some((_, letter)), _) => self.push(&format!("\\{letter}")),
                _ if printable(c) => self.push(c.encode_utf8(&mut [0; 4])),
                (.., code @ ..0x100) => self.push(&format!("\\x{code:02X}")),
                (.., code @ ..0x10000) => self.push(&format!("\\u{code:04X}")),
                (.., code) => self.push(&format!("\\U{code:08X}")),
            }
        }
        self.push("\"");
    }
}
