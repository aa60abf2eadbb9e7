//! The output of `validate -json`.

use serde::Deserialize;

use crate::outcome::{Said, Severity};

#[derive(Deserialize)]
struct Document {
    diagnostics: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Diagnostic {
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
}

/// Nothing, if the text is not such a document.
pub(super) fn diagnostics(stdout: &str) -> Option<Vec<Said>> {
    let document: Document = serde_json::from_str(stdout).ok()?;
    let said = document.diagnostics.into_iter().map(|Diagnostic { severity, summary, detail, address, range }| {
        // Some diagnostics have a range that points nowhere.
        let range = range.filter(|range| !range.filename.is_empty() && range.start.line > 0);
        Said {
            line: range.as_ref().map(|range| range.start.line),
            column: range.as_ref().map(|range| range.start.column),
            file: range.map(|range| range.filename),
            severity,
            summary,
            detail,
            address,
            ..Said::default()
        }
    });
    Some(said.collect())
}
