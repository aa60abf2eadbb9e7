//! Draws what `validate` found: for a terminal, as JSON or SARIF, or as GitHub annotations.

mod sarif;
mod summary;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
pub(crate) use summary::verdict;
use tfcase_validator::internal::{Coverage, json_with};
use tfcase_validator::{Finding, Severity};

use super::github::annotation;
use crate::check::folders::Validation;
use crate::corpus::disk::DiskFiles;
use crate::corpus::slashed;

pub(crate) struct ValidationReport<'a> {
    pub validation: &'a Validation,
    pub files: &'a DiskFiles,
    /// The root of `files`, as it was typed.
    pub dir: &'a Path,
    pub recursive: bool,
    pub verbose: bool,
    pub deny_warnings: bool,
}

impl ValidationReport<'_> {
    /// Whether the line of coverage stands for a finding, which says only that something was not checked.
    fn is_folded(&self, finding: &Finding) -> bool {
        let is_unchecked = match finding.code.name() {
            "module-not-installed" | "nearest-schema" => true,
            // A damaged schema has a headline of its own, and is for someone to mend.
            "no-schema" => finding.summary == finding.code.headline(),
            // A name that is near to none in the nearest schema is most often new in the version in use.
            "unknown-resource-type" | "unsupported-argument" | "unsupported-block-type" | "unsupported-attribute" => {
                self.recursive && finding.in_doubt && finding.fix.is_none()
            }
            _ => false,
        };
        is_unchecked && finding.severity == Severity::Warning && !self.verbose
    }

    fn shown(&self) -> impl Iterator<Item = &Finding> {
        self.validation.report.findings().iter().filter(|finding| !self.is_folded(finding))
    }

    fn blocks(&self, coverage: Coverage) -> usize {
        self.validation.blocks.get(&coverage).copied().unwrap_or_default()
    }

    /// The findings, each with an empty line after it.
    pub(crate) fn text(&self, color: bool) -> String {
        self.shown().map(|finding| finding.render(color) + "\n").collect()
    }

    pub(crate) fn json(&self, fixes: Option<Value>) -> String {
        let fields = [("coverage", self.coverage_json()), ("ignored_count", json!(self.validation.ignored.len()))];
        json_with(&self.validation.report, fields.into_iter().chain(fixes.map(|fixes| ("fixes", fixes)))) + "\n"
    }

    fn coverage_json(&self) -> Value {
        json!({
            "folders": self.validation.folders,
            "terragrunt_folders": self.validation.terragrunt_folders,
            "blocks": self.validation.blocks.values().sum::<usize>(),
            "checked": self.blocks(Coverage::Checked),
            "nearest_schema": self.blocks(Coverage::NearestSchema),
            "no_schema": self.blocks(Coverage::NoSchema),
            "module_not_installed": self.blocks(Coverage::ModuleNotInstalled),
            "older_language": self.blocks(Coverage::OlderLanguage),
            "targets": self.validation.targets,
        })
    }

    pub(crate) fn github(&self) -> String {
        let top = self.top();
        let annotate = |finding: &Finding| {
            let mut properties = Vec::new();
            if let Some(at) = &finding.location {
                let (start, end) = (at.start(), at.end());
                properties.extend([("file", self.path_from(&top, at.file())), ("line", start.line.to_string())]);
                // GitHub takes columns only within one line.
                match start.line == end.line {
                    true => {
                        properties.extend([("col", start.column.to_string()), ("endColumn", end.column.to_string())])
                    }
                    false => properties.push(("endLine", end.line.to_string())),
                }
            }
            properties.push(("title", format!("{} [{}]", headline(finding), finding.code)));
            annotation(level(finding), &properties, &message(finding))
        };
        self.shown().map(annotate).collect()
    }

    /// Where a forge starts its paths: at the top of the repository, or with none in the current folder.
    fn top(&self) -> PathBuf {
        let root = self.files.real(".");
        let repository = root.ancestors().find(|folder| folder.join(".git").exists()).map(Path::to_owned);
        repository.or_else(|| Path::new(".").canonicalize().ok()).unwrap_or(root)
    }

    fn path_from(&self, top: &Path, file: &str) -> String {
        let real = self.files.real(file);
        slashed(&real.strip_prefix(top).map_or_else(|_| self.dir.join(file), Path::to_owned))
    }
}

/// GitHub and SARIF have the same two words.
fn level(finding: &Finding) -> &'static str {
    match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    }
}

fn headline(finding: &Finding) -> &str {
    finding.cause.as_ref().unwrap_or(&finding.summary)
}

/// All that a finding says, as plain text.
fn message(finding: &Finding) -> String {
    let help = finding.help.as_ref().map(|help| format!("help: {help}"));
    let parts = [headline(finding), &finding.detail, help.as_deref().unwrap_or_default()];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
