//! A report in the shape of `terraform validate -json`, plus fields of our own.

use serde_json::{Value, json};

use super::{Edit, Finding, Location, Related, Report};
use crate::diagnostic::Severity;

impl Report {
    /// The report as JSON text, in the shape of `terraform validate -json` plus `code`, `help`, `subject`, `related`
    /// and `fix`.
    pub fn to_json(&self) -> String {
        json_with(self, None)
    }
}

/// [`Report::to_json`], with more fields at the top.
pub fn json_with(report: &Report, fields: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    let mut object = json!({
        "format_version": "1.0",
        "valid": report.is_valid(),
        "error_count": report.count(Severity::Error),
        "warning_count": report.count(Severity::Warning),
        "diagnostics": report.findings.iter().map(finding).collect::<Vec<_>>(),
    });
    fields.into_iter().for_each(|(name, value)| object[name] = value);
    // JSON escapes only the first 32 control characters; a terminal acts on others too.
    let mut text = String::new();
    for c in format!("{object:#}").chars() {
        if super::text::is_control(c) { text += &format!("\\u{:04x}", c as u32) } else { text.push(c) }
    }
    text
}

fn finding(finding: &Finding) -> Value {
    let detail = match &finding.cause {
        Some(cause) => format!("{cause}. {}", finding.detail),
        None => finding.detail.clone(),
    };
    let mut object = json!({
        "severity": finding.severity,
        "stage": finding.stage,
        "code": finding.code.name(),
        "summary": finding.summary,
        "detail": detail,
    });
    if let Some(help) = &finding.help {
        object["help"] = json!(help);
    }
    if let Some(at) = &finding.location {
        object["range"] = range(at);
        object["snippet"] = snippet(at);
    }
    if let Some(subject) = &finding.subject {
        object["subject"] = json!(subject);
    }
    if !finding.related.is_empty() {
        let related = |it: &Related| json!({ "range": range(&it.location), "label": it.label });
        object["related"] = finding.related.iter().map(related).collect();
    }
    if let Some(fix) = &finding.fix {
        let edit = |it: &Edit| json!({ "range": range(&it.location), "replacement": it.replacement });
        object["fix"] = json!({ "certainty": fix.certainty, "edits": fix.edits.iter().map(edit).collect::<Value>() });
    }
    object
}

fn range(at: &Location) -> Value {
    json!({ "filename": at.file(), "start": at.start(), "end": at.end() })
}

fn snippet(at: &Location) -> Value {
    let (source, line) = (&at.source, at.source.line_of(at.range.start));
    let std::ops::Range { start, end } = at.lines_up_to(at.range.end);
    json!({
        "context": null,
        "code": source.text[start..end],
        "start_line": line,
        "highlight_start_offset": at.range.start.clamp(start, end) - start,
        "highlight_end_offset": at.range.end.clamp(start, end) - start,
        "values": [],
    })
}
