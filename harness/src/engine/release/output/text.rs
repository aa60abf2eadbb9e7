//! Output that is meant for people: all of 0.11's, a failed `init`, and a panic.

use super::{NO_PROVIDER, OutputStyle};
use crate::corpus::case::Severity;
use crate::engine::Diagnostic;

/// The line that says what went wrong, if a release or its provider crashed.
pub(super) fn panic_line(stderr: &str) -> Option<&str> {
    let first = stderr.lines().find(|line| line.starts_with("panic: ") || line.starts_with("fatal error: "));
    // Some releases print the bare message, after a notice between two lines of exclamation marks.
    first.or_else(|| stderr.rsplit_once(" CRASH !!!")?.1.lines().skip(1).find(|line| !line.is_empty()))
}

pub(super) fn diagnostics(text: &str, style: OutputStyle) -> Vec<Diagnostic> {
    let mut messages: Vec<(Severity, Vec<&str>)> = Vec::new();
    for line in text.lines() {
        match (opening(line), messages.last_mut()) {
            (Some((severity, rest)), _) => messages.push((severity, vec![rest])),
            (None, Some((_, lines))) => lines.push(line),
            (None, None) => {}
        }
    }
    let mut diagnostics: Vec<Diagnostic> = match style {
        OutputStyle::Legacy => messages.iter().flat_map(|(severity, lines)| legacy(*severity, lines)).collect(),
        OutputStyle::Modern => messages.iter().map(|(severity, lines)| modern(*severity, lines)).collect(),
    };
    // `init` opens with a notice in the form of an error, and some releases then say everything twice.
    diagnostics.retain(|diagnostic| !diagnostic.summary.contains("encountered problems during initiali"));
    diagnostics.sort();
    diagnostics.dedup();
    diagnostics
}

fn opening(line: &str) -> Option<(Severity, &str)> {
    if let Some(rest) = line.strip_prefix("Warning: ") {
        return Some((Severity::Warning, rest));
    }
    let rest = match line {
        "Missing required providers." => NO_PROVIDER,
        _ => line.strip_prefix("Error: ").or_else(|| line.strip_prefix("Error downloading modules: "))?,
    };
    Some((Severity::Error, rest))
}

/// The lines up to the first blank or indented one, unwrapped, and how many they are.
fn paragraph(lines: &[&str]) -> (String, usize) {
    let wrapped = lines.iter().skip(1).take_while(|line| line.starts_with(|c: char| !c.is_whitespace())).count();
    let length = lines.len().min(wrapped + 1);
    (lines[..length].join(" "), length)
}

/// A message is one diagnostic, or a list of them, which may hold further lists.
fn legacy(severity: Severity, lines: &[&str]) -> Vec<Diagnostic> {
    let items = lines.iter().filter_map(|line| line.trim_start().strip_prefix("* "));
    let mut summaries: Vec<String> = items.filter(|item| !item.ends_with(" occurred:")).map(String::from).collect();
    if summaries.is_empty() || !lines.iter().any(|line| line.ends_with(" occurred:")) {
        summaries = vec![paragraph(lines).0];
    }
    let diagnostic = |summary: String| Diagnostic {
        severity,
        summary: summary.trim_end_matches(" in:").into(),
        ..Diagnostic::default()
    };
    summaries.into_iter().map(diagnostic).collect()
}

/// A headline; then, indented, `on FILE line N` and a snippet; then the detail.
fn modern(severity: Severity, lines: &[&str]) -> Diagnostic {
    let (summary, length) = paragraph(lines);
    let rest = &lines[length..];
    let (context, detail) =
        rest.split_at(rest.iter().take_while(|line| line.is_empty() || line.starts_with(' ')).count());
    let place = context.iter().find_map(|line| {
        let (file, tail) = line.strip_prefix("  on ")?.split_once(" line ")?;
        Some((file.to_owned(), tail.split([',', ':']).next()?.parse().ok().filter(|line| *line > 0)?))
    });
    let (file, line) = place.unzip();
    let detail = detail.iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ");
    Diagnostic { file, line, severity, summary, detail, ..Diagnostic::default() }
}
