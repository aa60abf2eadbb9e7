//! One error about a value, with the value and the attribute's name taken out.

use std::sync::LazyLock;

use regex::Regex;
use tfcase_validator::internal::rules::{ELEMENT, NAME, PATH, PREFIX, VALUE};

use super::stated::{self, Statement};
use crate::engine::probe::config::MAP_KEY;
use crate::engine::probe::session::Refusal;

#[derive(Debug)]
pub(super) struct Message {
    /// The first line of the summary.
    pub headline: String,
    /// Summary and detail.
    pub text: String,
    pub statement: Option<Statement>,
    /// Its own words, in lower case.
    pub words: Vec<String>,
}

/// The ways in which errors name one attribute.
pub(super) struct Names(Vec<(String, &'static str)>);

impl Names {
    pub(super) fn new(path: String, name: &str) -> Self {
        let elements = [format!("{path}.0"), format!("{path}.{MAP_KEY}")].map(|form| (form, ELEMENT));
        let paths = [path.clone(), path.replace(".0.", "[0].")].map(|form| (form, PATH));
        Self(elements.into_iter().chain(paths).chain([(name.into(), NAME)]).collect())
    }

    /// Summary and detail, as [`Message::text`] has them.
    pub(super) fn mask(&self, refusal: &Refusal, value: &str) -> String {
        let part = |text: &str| {
            let mut text = without_value(text, value);
            // Marks that no name can match stand in until all names are out.
            let marks = ["\u{1}", "\u{2}", "\u{3}", "\u{4}", "\u{5}"];
            for ((form, _), mark) in self.0.iter().zip(marks) {
                text = replace_word(&text, form, mark);
            }
            let masked = text.replace('\u{0}', VALUE);
            self.0.iter().zip(marks).fold(masked, |text, ((_, placeholder), mark)| text.replace(mark, placeholder))
        };
        format!("{}\n{}", part(&refusal.summary), part(&refusal.detail))
    }
}

impl Message {
    pub(super) fn new(text: String, refusal: &Refusal, value: &str) -> Self {
        let mut said = format!("{}\n{}", refusal.summary, refusal.detail);
        if value.len() > 100 {
            said = said.replace(value, "");
        }
        let headline = text.lines().next().unwrap_or_default().to_owned();
        let own = [VALUE, PATH, ELEMENT, NAME].iter().fold(text.to_lowercase(), |text, mark| text.replace(mark, " "));
        let words =
            own.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect();
        Self { headline, statement: stated::read(&said, value), words, text }
    }

    /// Whether one of its words starts with one of these.
    pub(super) fn mentions(&self, stems: &[&str]) -> bool {
        self.words.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    }

    pub(super) fn numbers(&self) -> Vec<i64> {
        static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"-?[0-9]+").expect("it is valid"));
        let signed = NUMBER.find_iter(&self.text).filter_map(|found| found.as_str().parse::<i64>().ok());
        signed.flat_map(|number| [number, number.saturating_abs()]).collect()
    }
}

/// A short value is taken out only where it is plainly quoted, since it may also be a word of the message.
fn without_value(text: &str, value: &str) -> String {
    if let Some(before) = value.rsplit_once('/').and_then(|(_, bits)| text.strip_suffix(&format!("bits, got: {bits}")))
    {
        return format!("{before}bits, got: {PREFIX}");
    }
    if value.len() >= 6 {
        return replace_word(text, value, "\u{0}");
    }
    let mut text = text.replacen(&format!("\"{value}\""), "\"\u{0}\"", usize::from(!text.contains("one of [")));
    if let Some(before) = text.strip_suffix(value).filter(|before| before.ends_with("got ") || before.ends_with(": ")) {
        return format!("{before}\u{0}");
    }
    if !text.contains("at least (") && !text.contains("at most (") {
        text = text.replacen(&format!("({value})"), "(\u{0})", 1);
    }
    text
}

fn replace_word(text: &str, word: &str, with: &str) -> String {
    let is_part = |c: char| c.is_alphanumeric() || c == '_';
    let (mut replaced, mut from) = (String::new(), 0);
    for (at, _) in text.match_indices(word) {
        if !text[..at].ends_with(is_part) && !text[at + word.len()..].starts_with(is_part) {
            replaced.extend([&text[from..at], with]);
            from = at + word.len();
        }
    }
    replaced + &text[from..]
}
