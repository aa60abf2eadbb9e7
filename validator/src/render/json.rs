//! A report in the shape of `terraform validate -json`, plus fields of our own.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::{Edit, Finding, Location, Related, Report};
use crate::diagnostic::Severity;
use crate::syntax::{self, Block};
use crate::value::quoted;

impl Report {
    /// The report as JSON text, in the shape of `terraform validate -json` plus `code`, `help`, `subject`, `related`
    /// and `fix`.
    pub fn to_json(&self) -> String {
        json_with(self, None)
    }
}

/// [`Report::to_json`], with more fields at the top.
pub fn json_with(report: &Report, fields: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    let mut object = object(report);
    fields.into_iter().for_each(|(name, value)| object[name] = value);
    to_text(&object)
}

pub(super) fn object(report: &Report) -> Value {
    let mut contexts = Contexts::default();
    json!({
        "format_version": "1.0",
        "valid": report.is_valid(),
        "error_count": report.count(Severity::Error),
        "warning_count": report.count(Severity::Warning),
        "diagnostics": report.findings.iter().map(|it| finding(it, &mut contexts)).collect::<Vec<_>>(),
    })
}

/// JSON escapes only the first 32 control characters; a terminal acts on others too.
pub(super) fn to_text(value: &impl serde::Serialize) -> String {
    let mut text = String::new();
    for c in serde_json::to_string_pretty(value).unwrap_or_default().chars() {
        if super::text::is_control(c) { text += &format!("\\u{:04x}", c as u32) } else { text.push(c) }
    }
    text
}

/// The top-level blocks of each file that has a finding, in order, with their headers.
#[derive(Default)]
struct Contexts<'a>(FxHashMap<&'a str, Vec<(Range<usize>, String)>>);

impl<'a> Contexts<'a> {
    /// The header of the block around a place: `resource "aws_vpc" "main"`.
    fn around(&mut self, at: &'a Location) -> Option<&str> {
        let blocks = self.0.entry(at.file()).or_insert_with(|| {
            let header = |block: &Block| {
                block.labels.iter().fold(block.kind.text.to_string(), |text, label| text + " " + &quoted(&label.text))
            };
            let body = syntax::parse(&at.source, &mut Vec::new());
            body.blocks.iter().map(|block| (block.span.range(), header(block))).collect()
        });
        let (range, header) = blocks.get(blocks.partition_point(|(range, _)| range.end <= at.range.start))?;
        range.contains(&at.range.start).then_some(header)
    }
}

fn finding<'a>(finding: &'a Finding, contexts: &mut Contexts<'a>) -> Value {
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
        object["snippet"] = snippet(at, contexts.around(at), finding);
    }
    if let Some(address) = &finding.address {
        object["address"] = json!(address);
        object["instances"] = json!(finding.instances);
    }
    if finding.in_doubt {
        object["in_doubt"] = json!(true);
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

fn snippet(at: &Location, context: Option<&str>, finding: &Finding) -> Value {
    let (source, line) = (&at.source, at.source.line_of(at.range.start));
    let Range { start, end } = at.lines_up_to(at.range.end);
    json!({
        "context": context,
        "code": source.text[start..end],
        "start_line": line,
        "highlight_start_offset": at.range.start.clamp(start, end) - start,
        "highlight_end_offset": at.range.end.clamp(start, end) - start,
        "values": finding.values,
    })
}
