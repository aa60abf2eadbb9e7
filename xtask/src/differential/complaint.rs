//! Errors, reduced to what both sides can agree on.

use std::fmt;

use tfcase_validator::{MemoryFiles, Report, Schemas, Severity, Validator};

use super::terraform::FileSet;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Complaint {
    pub file: String,
    pub line: usize,
    pub summary: String,
}

impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}:{})", self.summary, self.file, self.line)
    }
}

pub(super) fn in_memory(files: &FileSet) -> MemoryFiles {
    files.iter().map(|(name, text)| (name, text.as_str())).collect()
}

/// The errors of our validator.
pub(super) fn ours(files: &FileSet) -> Vec<Complaint> {
    in_report(&Validator::new(&in_memory(files), &Schemas::embedded()).validate("."))
}

pub(super) fn in_report(report: &Report) -> Vec<Complaint> {
    let errors = report.findings().iter().filter(|finding| finding.severity == Severity::Error);
    let complaint = |finding: &tfcase_validator::Finding| Complaint {
        file: finding.location.as_ref().map_or("", |at| at.file()).into(),
        line: finding.location.as_ref().map_or(0, |at| at.start().line),
        summary: finding.summary.clone(),
    };
    errors.map(complaint).collect()
}

pub(super) fn listed<'a>(complaints: impl IntoIterator<Item = &'a Complaint>) -> String {
    let all: Vec<String> = complaints.into_iter().map(Complaint::to_string).collect();
    if all.is_empty() { "valid".into() } else { all.join("; ") }
}

/// "98 of 100 (98.00%)".
pub(super) fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.2}%)", 100.0 * part as f64 / whole.max(1) as f64)
}
