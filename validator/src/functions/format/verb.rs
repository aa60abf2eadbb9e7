//! One `%` sequence of a format string.

use unicode_segmentation::UnicodeSegmentation;

use super::number;
use crate::functions::call::{Outcome, failed, room_for_text};
use crate::functions::json;
use crate::value::{Data, Type, Value, convert};

/// `%`, flags, width, `.precision`, `[position]` and a letter.
#[derive(Clone, Copy, Default)]
pub(super) struct Verb<'a> {
    flags: &'a str,
    pub width: usize,
    pub precision: Option<usize>,
    /// Counted from one.
    pub position: Option<usize>,
    pub letter: char,
}

fn take<'a>(rest: &mut &'a str, wanted: fn(char) -> bool) -> &'a str {
    let taken;
    (taken, *rest) = rest.split_at(rest.find(|c| !wanted(c)).unwrap_or(rest.len()));
    taken
}

fn take_count(rest: &mut &str) -> usize {
    match take(rest, |c| c.is_ascii_digit()) {
        "" => 0,
        digits => digits.parse().unwrap_or(usize::MAX),
    }
}

fn skip(rest: &mut &str, wanted: char) -> bool {
    rest.strip_prefix(wanted).map(|after| *rest = after).is_some()
}

impl<'a> Verb<'a> {
    /// Reads what follows a `%`, and moves past it.
    pub(super) fn parse(rest: &mut &'a str) -> Outcome<Self> {
        let flags = take(rest, |c| "0#-+ ".contains(c));
        let width = take_count(rest);
        let precision = skip(rest, '.').then(|| take_count(rest));
        let position = skip(rest, '[').then(|| if rest.starts_with('0') { 0 } else { take_count(rest) });
        if position.is_some_and(|position| position == 0 || !skip(rest, ']')) {
            return Err(failed("a position is written as in `%[1]s`, and counts from one"));
        }
        let letter = rest.chars().next().filter(char::is_ascii_alphabetic);
        let letter = letter.ok_or_else(|| failed("a `%` must lead to a letter such as `s`; `%%` is a percent sign"))?;
        *rest = &rest[1..];
        Ok(Self { flags, width, precision, position, letter })
    }

    pub(super) fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    pub(super) fn apply(&self, value: &Value) -> Outcome<String> {
        room_for_text(self.width)?;
        let letter = self.letter;
        let ty = match letter {
            'v' => return self.any(value),
            't' => Type::Bool,
            's' | 'q' => Type::String,
            'b' | 'd' | 'o' | 'x' | 'X' | 'e' | 'E' | 'f' | 'g' | 'G' => Type::Number,
            _ => return Err(failed(format!("there is no verb `%{letter}`"))),
        };
        let value = convert(value, &ty).map_err(|error| failed(format!("for `%{letter}`, {error}")))?;
        match value.data() {
            Data::Bool(value) => Ok(value.to_string()),
            Data::Number(value) => number::format(self, value),
            Data::String(text) => {
                let most = self.precision.filter(|most| *most > 0).unwrap_or(usize::MAX);
                let kept = text.grapheme_indices(true).nth(most).map_or(text.as_str(), |(end, _)| &text[..end]);
                Ok(self.padded(if letter == 'q' { json::quoted(kept) } else { kept.into() }))
            }
            _ => Err(failed(format!("`%{letter}` cannot format a null"))),
        }
    }

    fn any(&self, value: &Value) -> Outcome<String> {
        Ok(self.padded(match value.data() {
            Data::String(text) if !self.has('#') => text.to_string(),
            Data::Number(value) if !self.has('#') => number::format(&Self { letter: 'g', ..Self::default() }, value)?,
            _ => json::encode(value)?,
        }))
    }

    fn padded(&self, text: String) -> String {
        let missing = self.width - text.graphemes(true).take(self.width).count();
        let padding = if self.has('0') { "0" } else { " " }.repeat(missing);
        if self.has('-') { text + &padding } else { padding + &text }
    }
}
