//! SARIF 2.1.0, for code scanning.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use tfcase_validator::{Code, Edit, Finding, Location};

use super::{ValidationReport, level, message};
use crate::output::escape;

const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

impl ValidationReport<'_> {
    /// What was not checked is a notification, so that it raises no alert.
    pub(crate) fn sarif(&self) -> String {
        let (top, findings) = (self.top(), self.validation.report.findings());
        let rules: Vec<Code> = Code::all().filter(|code| self.shown().any(|finding| finding.code == *code)).collect();
        let rule = |code: &Code| {
            let help = format!("`tfcase explain {code}` shows a wrong and a corrected example.");
            json!({ "id": code.name(), "shortDescription": { "text": code.headline() }, "help": { "text": help } })
        };
        let notification = |finding: &Finding| {
            let (descriptor, locations) = (json!({ "id": finding.code.name() }), [self.place(&top, finding)]);
            json!({ "level": "warning", "descriptor": descriptor, "message": text(&message(finding)), "locations": locations })
        };
        let notifications: Value = findings.iter().filter(|it| self.is_folded(it)).map(notification).collect();
        escape::json(&json!({
            "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
            "version": "2.1.0",
            "runs": [{
                "tool": { "driver": {
                    "name": "tfcase",
                    "version": env!("CARGO_PKG_VERSION"),
                    "rules": rules.iter().map(rule).collect::<Value>(),
                } },
                "columnKind": "utf16CodeUnits",
                "invocations": [{ "executionSuccessful": true, "toolExecutionNotifications": notifications }],
                "results": self.shown().map(|finding| self.result(&top, finding, &rules)).collect::<Value>(),
                "properties": { "coverage": self.coverage_json() },
            }],
        }))
    }

    fn result(&self, top: &Path, finding: &Finding, rules: &[Code]) -> Value {
        let mut result = json!({
            "ruleId": finding.code.name(),
            "ruleIndex": rules.iter().position(|code| *code == finding.code),
            "level": level(finding),
            "message": text(&message(finding)),
            "locations": [self.place(top, finding)],
        });
        if !finding.related.is_empty() {
            let related = finding.related.iter().enumerate().map(|(id, it)| {
                json!({ "id": id, "physicalLocation": self.physical(top, &it.location), "message": text(&it.label) })
            });
            result["relatedLocations"] = related.collect();
        }
        if let Some(fix) = &finding.fix {
            let replacement = |edit: &Edit| json!({ "deletedRegion": region(&edit.location), "insertedContent": { "text": edit.replacement } });
            let changes = fix.edits.chunk_by(|a, b| a.location.file() == b.location.file()).map(|edits| {
                let replacements: Value = edits.iter().map(replacement).collect();
                json!({ "artifactLocation": self.artifact(top, edits[0].location.file()), "replacements": replacements })
            });
            result["fixes"] = json!([{
                "description": text(finding.help.as_deref().unwrap_or_default()),
                "artifactChanges": changes.collect::<Value>(),
                "properties": { "certainty": fix.certainty },
            }]);
        }
        result
    }

    /// GitHub refuses a result with no location, so a finding with no place is put on the folder.
    fn place(&self, top: &Path, finding: &Finding) -> Value {
        let folder = || json!({ "artifactLocation": self.artifact(top, ".") });
        json!({ "physicalLocation": finding.location.as_ref().map_or_else(folder, |at| self.physical(top, at)) })
    }

    fn physical(&self, top: &Path, at: &Location) -> Value {
        json!({ "artifactLocation": self.artifact(top, at.file()), "region": region(at) })
    }

    fn artifact(&self, top: &Path, file: &str) -> Value {
        let path = self.path_from(top, file);
        json!({ "uri": utf8_percent_encode(if path.is_empty() { "." } else { &path }, ESCAPED_IN_PATH).to_string() })
    }
}

fn region(at: &Location) -> Value {
    let [start, end] = at.utf16_columns();
    json!({ "startLine": at.start().line, "startColumn": start, "endLine": at.end().line, "endColumn": end })
}

/// In a message, braces would mark a placeholder, and `[text](url)` a link.
fn text(plain: &str) -> Value {
    let doubled = plain.replace('{', "{{").replace('}', "}}");
    let unlinked = || doubled.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    json!({ "text": if plain.contains("](") { unlinked() } else { doubled.clone() } })
}
