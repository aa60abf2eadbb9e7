//! The report for programs. Later releases add fields and kinds, and keep these.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{RunReport, escape, evidence};
use crate::check::run::{CaseStatus, CheckedCase, Failure};
use crate::corpus::slashed;

impl RunReport<'_> {
    pub(super) fn json(&self) -> String {
        let paths = |paths: &[PathBuf]| paths.iter().map(|path| slashed(path)).collect::<Vec<_>>();
        let mut report = json!({
            "format_version": "1.0",
            "success": self.results.is_success(),
            "summary": self.counts(),
            "orphans": paths(&self.results.orphans),
        });
        report["cases"] = self.results.checked.iter().map(case).collect();
        escape::json(&report)
    }
}

fn case(checked: &CheckedCase) -> Value {
    let (status, reason) = match &checked.status {
        CaseStatus::Passed => ("passed", None),
        CaseStatus::KnownGap(reason) => ("known-gap", Some(reason)),
        CaseStatus::Skipped(reason) => ("skipped", Some(reason)),
        CaseStatus::Failed(_) => ("failed", None),
    };
    json!({
        "id": checked.file.id,
        "path": slashed(&checked.file.path),
        "title": checked.title,
        "engine": checked.engine,
        "status": status,
        "reason": reason,
        "seconds": checked.duration.as_secs_f64(),
        "failures": checked.failures().iter().map(failure).collect::<Vec<_>>(),
    })
}

fn failure(Failure { line, problem }: &Failure) -> Value {
    json!({ "kind": problem.kind(), "line": line, "message": problem.message(), "detail": evidence(problem, false) })
}
