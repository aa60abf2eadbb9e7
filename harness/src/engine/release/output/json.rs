//! The output of `validate -json`, which is one document, and of `plan -json` and `test -json`, a message to a line.

use serde::Deserialize;

use crate::corpus::case::Severity;
use crate::engine::Diagnostic;

#[derive(Deserialize)]
struct Document {
    diagnostics: Vec<JsonDiagnostic>,
}

#[derive(Deserialize)]
struct Message {
    diagnostic: Option<JsonDiagnostic>,
}

#[derive(Deserialize)]
struct JsonDiagnostic {
    severity: Severity,
    #[serde(default)]
    summary: String,
    #[serde(default)]
    detail: String,
    address: Option<String>,
    range: Option<Range>,
}

#[derive(Deserialize)]
struct Range {
    filename: String,
    start: Position,
}

#[derive(Deserialize)]
struct Position {
    line: usize,
    column: usize,
    byte: Option<usize>,
}

/// Nothing, if the text is not such a document.
pub(super) fn diagnostics(stdout: &str) -> Option<Vec<Diagnostic>> {
    let document: Document = serde_json::from_str(stdout).ok()?;
    Some(document.diagnostics.into_iter().map(Diagnostic::from).collect())
}

/// The diagnostics in those lines that are messages.
pub(super) fn messages(stdout: &str) -> impl Iterator<Item = Diagnostic> {
    stdout.lines().filter_map(|line| serde_json::from_str::<Message>(line).ok()?.diagnostic).map(Diagnostic::from)
}

impl From<JsonDiagnostic> for Diagnostic {
    fn from(JsonDiagnostic { severity, summary, detail, address, range }: JsonDiagnostic) -> Self {
        // Some diagnostics have a range that points nowhere.
        let range = range.filter(|range| !range.filename.is_empty() && range.start.line > 0);
        Self {
            line: range.as_ref().map(|range| range.start.line),
            column: range.as_ref().map(|range| range.start.column),
            offset: range.as_ref().and_then(|range| range.start.byte),
            file: range.map(|range| range.filename),
            severity,
            summary,
            detail,
            address,
            ..Self::default()
        }
    }
}
