//! Holds the built-in validator's report to what a person wrote in the case: `expect`, `known_gap` and `fixed`.

use tfcase_validator::{Report, Severity};

use super::{Failure, Fault};
use crate::compare;
use crate::corpus::Loaded;
use crate::engine::Builtin;
use crate::outcome::Said;
use crate::yaml::Step::{Index, Key};

/// Finding a line reads the case again, so missing entries past this many all get the line of `expect`.
const MOST_PLACED: usize = 20;

pub(super) fn failures(loaded: &Loaded, report: &Report, builtin: &Builtin) -> Vec<Failure> {
    let mut failures = unmet(loaded, report);
    if loaded.case.known_gap.is_some() {
        let closed = failures.is_empty().then(|| Failure::at(loaded, "known_gap", Fault::GapClosed));
        failures = Vec::from_iter(closed);
    }
    failures.extend(not_fixed(loaded, report, builtin).map(|fault| Failure::at(loaded, "fixed", fault)));
    failures
}

fn unmet(loaded: &Loaded, report: &Report) -> Vec<Failure> {
    let said: Vec<Said> = report.findings().iter().map(Said::from).collect();
    let unmet = compare::unmet(&loaded.case.expect, &said);
    if unmet.is_empty() {
        return Vec::new();
    }
    let line = loaded.line_of(&[Key("expect")]);
    let missing = unmet.missing.iter().enumerate().map(|(count, &index)| {
        let expected = &loaded.case.expect[index];
        let nearest = unmet.extra.iter().find_map(|&extra| {
            let field = expected.mismatch(&said[extra]).filter(|field| !["code", "summary"].contains(field))?;
            Some((Box::new(said[extra].clone()), field))
        });
        Failure {
            line: if count < MOST_PLACED { loaded.line_of(&[Key("expect"), Index(index)]) } else { line },
            fault: Fault::Missing { expected: Box::new(expected.clone()), nearest },
        }
    });
    let extra = unmet.extra.iter().map(|&index| Failure {
        line,
        fault: Fault::Unexpected { said: Box::new(said[index].clone()), drawn: report.findings()[index].render(false) },
    });
    missing.chain(extra).collect()
}

/// A fix leaves no error. Where there were only warnings to mend, it leaves fewer of them.
fn not_fixed(loaded: &Loaded, before: &Report, builtin: &Builtin) -> Option<Fault> {
    if loaded.case.fixed.is_empty() {
        return None;
    }
    let after = match builtin.report(&loaded.input.overlaid(&loaded.case.fixed)) {
        Ok(after) => after,
        Err(outcome) => return Some(Fault::NoVerdict(outcome)),
    };
    let warnings = |report: &Report| report.count(Severity::Warning);
    let about_warnings = before.is_valid() && warnings(before) > 0 && loaded.case.known_gap.is_none();
    let mended = after.is_valid() && !(about_warnings && warnings(&after) >= warnings(before));
    (!mended).then(|| Fault::NotFixed { drawn: after.render(false) })
}

impl Failure {
    /// A fault that concerns one top-level field of the case.
    pub(crate) fn at(loaded: &Loaded, field: &str, fault: Fault) -> Self {
        Self { line: loaded.line_of(&[Key(field)]), fault }
    }
}
