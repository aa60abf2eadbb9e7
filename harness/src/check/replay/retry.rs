//! Runs a release again where its answer may differ by chance.
//!
//! Releases go through some things in no fixed order. That decides which of two errors is met first, and at which of
//! two places an error or a warning is shown.

use std::collections::BTreeSet;

use crate::check::record::{Answer, Change};
use crate::engine::Outcome;

/// For an answer in other words, of a release that has said the same each time.
const FEW_RUNS: usize = 12;

/// For an answer that has only moved, or that has been seen to vary. The recorded one may come once in eight runs,
/// and is then missed about once in a million.
const MANY_RUNS: usize = 100;

/// The outcome of a later run that gives the recorded answer, if `first` has its verdict but not its diagnostics.
pub(super) fn find_recorded(
    recorded: &Answer,
    first: &Outcome,
    mut run: impl FnMut() -> Option<Outcome>,
) -> Option<Outcome> {
    let first = Answer::of(first).filter(|now| now.since(recorded) == Change::Reworded && now.accepts().is_some())?;
    let wording = |answer: &Answer| BTreeSet::from_iter(answer.wording());
    let mut may_vary = wording(&first) == wording(recorded);
    for runs in 0..MANY_RUNS {
        if runs == FEW_RUNS && !may_vary {
            break;
        }
        let outcome = run()?;
        let answer = Answer::of(&outcome)?;
        if answer == *recorded {
            return Some(outcome);
        }
        may_vary |= answer != first;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::case::Severity;
    use crate::engine::Diagnostic;

    fn outcome(severity: Severity, summary: &str, line: usize) -> Outcome {
        let (file, line, summary) = (Some("main.tf".into()), Some(line), summary.into());
        Outcome::Finished(vec![Diagnostic { file, line, severity, summary, ..Diagnostic::default() }])
    }

    /// Whether the recorded warning is found among these runs, and how many were made after the first.
    fn search(answer_of_run: impl Fn(usize) -> Outcome) -> (bool, usize) {
        let recorded = Answer::of(&outcome(Severity::Warning, "Twice", 3)).unwrap();
        let mut runs = 0;
        let found = find_recorded(&recorded, &answer_of_run(0), || {
            runs += 1;
            Some(answer_of_run(runs))
        });
        (found.is_some(), runs)
    }

    #[test]
    fn a_place_that_is_seldom_given_is_found() {
        assert_eq!(search(|run| outcome(Severity::Warning, "Twice", if run == 40 { 3 } else { 4 })), (true, 40));
        assert_eq!(search(|_| outcome(Severity::Warning, "Twice", 4)), (false, MANY_RUNS));
    }

    #[test]
    fn other_words_get_many_runs_only_if_they_vary() {
        assert_eq!(search(|_| outcome(Severity::Warning, "Other", 3)), (false, FEW_RUNS));
        assert_eq!(search(|run| outcome(Severity::Warning, "Other", 1 + run % 2)), (false, MANY_RUNS));
    }

    #[test]
    fn another_verdict_is_a_change_at_once() {
        assert_eq!(search(|_| outcome(Severity::Error, "Twice", 3)), (false, 0));
    }
}
