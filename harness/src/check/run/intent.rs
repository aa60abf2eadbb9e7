//! Holds the built-in validator's report to what a person wrote in the case: `expect`, `assert`, `known_gap` and `fixed`.

use tfcase_validator::{Report, Severity};

use super::{Failure, Problem};
use crate::check::compare;
use crate::corpus::LoadedCase;
use crate::corpus::yaml::Step::{Index, Key};
use crate::engine::{Builtin, Diagnostic, Evaluation};

/// Finding a line reads the case again, so entries past this many all get the line of their list.
const MOST_PLACED: usize = 20;

pub(super) fn failures(loaded: &LoadedCase, evaluation: &Evaluation, builtin: &Builtin) -> Vec<Failure> {
    let report = evaluation.report();
    let mut failures = unmet(loaded, report);
    if failures.is_empty() && !report.is_valid() && loaded.case.fixed.is_empty() && !loaded.case.assertions.is_empty() {
        failures.push(Failure::at(loaded, "assert", Problem::AssertionsNotReached));
    }
    failures.extend(unmet_assertions(loaded, evaluation, false));
    if loaded.case.known_gap.is_some() {
        let closed = failures.is_empty().then(|| Failure::at(loaded, "known_gap", Problem::GapClosed));
        failures = Vec::from_iter(closed);
    }
    failures.extend(not_fixed(loaded, report, builtin));
    failures
}

fn unmet_assertions(loaded: &LoadedCase, evaluation: &Evaluation, with_fixed: bool) -> Vec<Failure> {
    let unmet = evaluation.unmet_assertions().enumerate().map(|(count, (index, how, why))| {
        let path = [Key("assert"), Index(index)];
        let assertion = loaded.case.assertions[index].trim().into();
        Failure {
            line: loaded.line_of(if count < MOST_PLACED { &path } else { &path[..1] }),
            problem: Problem::Assertion { how, assertion, why: why.into(), with_fixed },
        }
    });
    unmet.collect()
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

/// A fix leaves no error, and meets the assertions. Where there were only warnings to mend, it leaves fewer of them.
fn not_fixed(loaded: &LoadedCase, before: &Report, builtin: &Builtin) -> Vec<Failure> {
    if loaded.case.fixed.is_empty() {
        return Vec::new();
    }
    let evaluation = match builtin.evaluate(&loaded.input.overlaid(&loaded.case.fixed)) {
        Ok(evaluation) => evaluation,
        Err(outcome) => return vec![Failure::at(loaded, "fixed", Problem::NoVerdict(outcome))],
    };
    let after = evaluation.report();
    let warnings = |report: &Report| report.count(Severity::Warning);
    let about_warnings = before.is_valid() && warnings(before) > 0 && loaded.case.known_gap.is_none();
    let mended = after.is_valid() && !(about_warnings && warnings(after) >= warnings(before));
    let unmended = (!mended).then(|| Failure::at(loaded, "fixed", Problem::NotFixed { drawn: after.render(false) }));
    unmended.into_iter().chain(unmet_assertions(loaded, &evaluation, true)).collect()
}

impl Failure {
    /// A problem that concerns one top-level field of the case.
    pub(crate) fn at(loaded: &LoadedCase, field: &str, problem: Problem) -> Self {
        Self { line: loaded.line_of(&[Key(field)]), problem }
    }
}
