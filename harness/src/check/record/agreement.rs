//! Compares the built-in validator with the record of the reference release, or of a case's target. It needs no program.

use super::intent;
use super::{Answer, Record, RecordMismatch, Recorded};
use crate::corpus::release_id::ReleaseId;
use crate::corpus::{Corpus, EnginesFile, LoadedCase, RECORD};
use crate::engine::Diagnostic;
use crate::engine::headline::is_same_kind;

/// How near the built-in validator comes to a release, from the furthest to the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Agreement {
    OtherVerdict,
    OtherHeadlines,
    OtherLines,
    /// Often because the release stops at the first stage that finds a mistake.
    MoreErrors,
    /// Often because the release adds errors that follow from the first.
    FewerErrors,
    Same,
}

/// Only errors are compared. Nothing, if the release gave no verdict.
pub(crate) fn level(ours: &Answer, theirs: &Answer) -> Option<Agreement> {
    // A release gives some errors no place, and then any place will do.
    let placed_alike = |a: &Diagnostic, b: &Diagnostic| a.file.is_none() || b.file.is_none() || a.place() == b.place();
    let all_in = |these: &Answer, those: &Answer, by_place: bool| {
        let alike =
            |a: &Diagnostic, b: &Diagnostic| is_same_kind(&a.summary, &b.summary) && (!by_place || placed_alike(a, b));
        these.errors().all(|this| those.errors().any(|that| alike(this, that)))
    };
    if ours.accepts()? != theirs.accepts()? {
        return Some(Agreement::OtherVerdict);
    }
    Some(match (all_in(ours, theirs, true), all_in(theirs, ours, true)) {
        (true, true) => Agreement::Same,
        (true, false) => Agreement::FewerErrors,
        (false, true) => Agreement::MoreErrors,
        _ if all_in(ours, theirs, false) || all_in(theirs, ours, false) => Agreement::OtherLines,
        _ => Agreement::OtherHeadlines,
    })
}

/// What is wrong between a case and its record, given what the built-in validator said.
///
/// A case with no record passes: one can be added where no release is installed. One with a stale record does not.
pub(crate) fn check(
    corpus: &Corpus,
    loaded: &LoadedCase,
    ours: impl FnOnce() -> Vec<Diagnostic>,
) -> Result<Vec<RecordMismatch>, String> {
    match Recorded::of(corpus, loaded).map_err(|error| error.to_string())? {
        Recorded::Nothing => Ok(Vec::new()),
        Recorded::Stale(_) => Ok(vec![RecordMismatch::Stale(corpus.expected_path(&loaded.file.id, RECORD))]),
        Recorded::Fresh(record) => {
            let reference = EnginesFile::of(corpus).map_err(|error| error.to_string())?.reference;
            let judge =
                record.results.keys().rfind(|release| loaded.input.is_judged_by(release, **release == reference));
            let Some(reference) = judge.cloned() else { return Ok(Vec::new()) };
            Ok(match (differences(loaded, &ours(), &record, &reference), &loaded.case.differs) {
                (Some(found), None) => found,
                (Some(found), Some(_)) if found.is_empty() => vec![RecordMismatch::Agrees(reference)],
                _ => Vec::new(),
            })
        }
    }
}

/// What only `differs` excuses, or nothing if the release has no verdict on record.
fn differences(
    loaded: &LoadedCase,
    ours: &[Diagnostic],
    record: &Record,
    reference: &ReleaseId,
) -> Option<Vec<RecordMismatch>> {
    let theirs = &record.results.get(reference)?.answer;
    let (accepts, release, answer) = (theirs.accepts()?, reference.clone(), theirs.to_string());
    let mut found = Vec::new();
    // A known gap is a reason to differ, but then it is the release that must bear `expect` out.
    if loaded.case.known_gap.is_some() {
        found.extend(
            (!intent::is_met_on_record(loaded, theirs, ours)).then_some(RecordMismatch::Unmet { release, answer }),
        );
    } else if accepts == ours.iter().any(Diagnostic::is_error) {
        found.push(RecordMismatch::Verdicts { release, accepts, answer });
    }
    let refused = record.fixed.get(reference).filter(|fixed| fixed.answer.accepts() == Some(false));
    found.extend(
        refused.map(|fixed| RecordMismatch::NotFixed { release: reference.clone(), answer: fixed.answer.to_string() }),
    );
    Some(found)
}
