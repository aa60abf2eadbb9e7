//! Holds the built-in validator's report to what a person wrote in the case: `expect`, `known_gap` and `fixed`.

use tfcase_validator::{Report, Severity};

use super::{Failure, Problem};
use crate::check::compare;
use crate::corpus::LoadedCase;
use crate::corpus::yaml::Step::{Index, Key};
use crate::engine::{Builtin, Diagnostic};

/// Finding a line reads the case again, so missing entries past this many all get the line of `expect`.
const MOST_PLACED: usize = 20;

pub(super) fn failures(loaded: &LoadedCase, report: &Report, builtin: &Builtin) -> Vec<Failure> {
    let mut failures = unmet(loaded, report);
    if loaded.case.known_gap.is_some() {
        let closed = failures.is_empty().then(|| Failure::at(loaded, "known_gap", Problem::GapClosed));
        failures = Vec::from_iter(closed);
    }
    failures.extend(not_fixed(loaded, report, builtin).map(|problem| Failure::at(loaded, "fixed", problem)));
    failures
}

fn unmet(loaded: &LoadedCase, report: &Report) -> Vec<Failure> {
    let diagnostics: Vec<Diagnostic> = report.findings().iter().map(Diagnostic::from).collect();
    let unmet = compare::unmet(&loaded.case.expect, &diagnostics);
    if unmet.is_empty() {
        return Vec::new();
    }
    let line = loaded.line_of(&[Key("expect")]);
    let missing = unmet.missing.iter().enumerate().map(|(count, &index)| {
        let expected = &loaded.case.expect[index];
        let nearest = unmet.extra.iter().find_map(|&extra| {
            let field = expected.mismatch(&diagnostics[extra]).filter(|field| !["code", "summary"].contains(field))?;
            Some((Box::new(diagnostics[extra].clone()), field))
        });
        Failure {
            line: if count < MOST_PLACED { loaded.line_of(&[Key("expect"), Index(index)]) } else { line },
            problem: Problem::Missing { expected: Box::new(expected.clone()), nearest },
        }
    });
    let extra = unmet.extra.iter().map(|&index| Failure {
        line,
        problem: Problem::Unexpected {
            diagnostic: Box::new(diagnostics[index].clone()),
            drawn: report.findings()[index].render(false),
        },
    });
    missing.chain(extra).collect()
}

/// A fix leaves no error. Where there were only warnings to mend, it leaves fewer of them.
fn not_fixed(loaded: &LoadedCase, before: &Report, builtin: &Builtin) -> Option<Problem> {
    if loaded.case.fixed.is_empty() {
        return None;
    }
    let after = match builtin.report(&loaded.input.overlaid(&loaded.case.fixed)) {
        Ok(after) => after,
        Err(outcome) => return Some(Problem::NoVerdict(outcome)),
    };
    let warnings = |report: &Report| report.count(Severity::Warning);
    let about_warnings = before.is_valid() && warnings(before) > 0 && loaded.case.known_gap.is_none();
    let mended = after.is_valid() && !(about_warnings && warnings(&after) >= warnings(before));
    (!mended).then(|| Problem::NotFixed { drawn: after.render(false) })
}

impl Failure {
    /// A problem that concerns one top-level field of the case.
    pub(crate) fn at(loaded: &LoadedCase, field: &str, problem: Problem) -> Self {
        Self { line: loaded.line_of(&[Key(field)]), problem }
    }
}
