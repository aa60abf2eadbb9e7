//! Words serde_yaml's errors for the person who typed the file.

use super::Error;
use crate::corpus::suggest::did_you_mean;

/// A part of serde_yaml's message, and what to do about it.
const REMEDIES: [(&str, &str); 9] = [
    ("map, expected a string", "put text that holds `: ` in quotes"),
    ("more than one document", "keep one document in a file, with no second `---`"),
    ("expected a sequence", "write a list: `[a, b]`, or each item on a line that starts with `- `"),
    ("expected a map", "write `NAME: VALUE` on each line below it, such as `main.tf: |`"),
    ("a tab character", "indent with spaces, not tabs"),
    ("could not find expected ':'", "indent every line of a text further than its key"),
    ("mapping values are not allowed", "check the indentation, and put text that holds `: ` in quotes"),
    ("cannot start any token", "put text that starts with `` ` ``, `@` or `%` in quotes"),
    ("did not find expected key", "check the indentation, and put text that starts with a quote in 'single quotes'"),
];

pub(super) fn explained(error: &serde_yaml::Error, text: &str) -> Error {
    let (mut line, mut message) = (1, error.to_string());
    if let Some(at) = error.location() {
        line = at.line();
        message = message.replacen(&format!(" at line {line} column {}", at.column()), "", 1);
    }
    if message.ends_with("recursion limit exceeded") {
        message = "nested more deeply than the limit of 128 levels".into();
    } else if let Some((at, cause)) = from_pasting(text, line) {
        (line, message) = (at, cause.into());
    } else if let Some((_, remedy)) = REMEDIES.iter().find(|(part, _)| message.contains(part)) {
        message = format!("{message}; {remedy}");
    }
    Error { line, message: with_suggestion(message) }
}

/// What came along from a web page or an editor and cannot be seen, or is not YAML at all.
fn from_pasting(text: &str, line: usize) -> Option<(usize, &'static str)> {
    if text.trim().is_empty() {
        return Some((1, "the file is empty"));
    }
    text.lines().zip(1..).find_map(|(content, at)| {
        let indentation = &content[..content.len() - content.trim_start().len()];
        let is_outer = indentation.is_empty() && !content.starts_with('#');
        let cause = if content.starts_with("```") {
            "this line is a Markdown fence; remove it"
        } else if (is_outer || at == line) && content.contains(":\u{a0}")
            || at == line && indentation.contains('\u{a0}')
        {
            "this line has a no-break space (U+00A0); type a plain space instead"
        } else if at == line && content.starts_with('\t') {
            "this line starts with a tab; indent with spaces"
        } else {
            return None;
        };
        Some((at, cause))
    })
}

/// serde lists every name that it knows after an unknown one; the nearest says more.
fn with_suggestion(message: String) -> String {
    let Some((unknown, known)) = message.split_once("`, expected ") else { return message };
    let written = unknown.rsplit('`').next().unwrap_or_default();
    match did_you_mean(written, known.split('`').skip(1).step_by(2)) {
        suggestion if suggestion.is_empty() => message,
        suggestion => format!("{unknown}`{suggestion}"),
    }
}
