//! The output of `validate -json`.

use serde::Deserialize;

use crate::corpus::case::Severity;
use crate::engine::Diagnostic;

#[derive(Deserialize)]
struct Document {
    diagnostics: Vec<JsonDiagnostic>,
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
    let diagnostics =
        document.diagnostics.into_iter().map(|JsonDiagnostic { severity, summary, detail, address, range }| {
            // Some diagnostics have a range that points nowhere.
            let range = range.filter(|range| !range.filename.is_empty() && range.start.line > 0);
            Diagnostic {
                line: range.as_ref().map(|range| range.start.line),
                column: range.as_ref().map(|range| range.start.column),
                offset: range.as_ref().and_then(|range| range.start.byte),
                file: range.map(|range| range.filename),
                severity,
                summary,
                detail,
                address,
                ..Diagnostic::default()
            }
        });
    Some(diagnostics.collect())
}
