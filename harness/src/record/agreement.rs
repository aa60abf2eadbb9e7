//! Compares the built-in validator with the record of the reference release. It needs no program.

use std::collections::BTreeSet;

use super::intent::{self, gist};
use super::{Answer, Discord, Record, Recorded};
use crate::corpus::{Corpus, Loaded, RECORD};
use crate::engine::release::{ReleaseId, Roster};
use crate::outcome::Said;

/// How near the built-in validator comes to a release, from the furthest to the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Nearness {
    OtherVerdict,
    OtherHeadlines,
    OtherLines,
    Same,
}

/// Only errors are compared. Nothing, if the release gave no verdict.
pub(crate) fn nearness(ours: &Answer, theirs: &Answer) -> Option<Nearness> {
    let headlines =
        |answer: &Answer| answer.errors().map(|error| gist(&error.summary).to_owned()).collect::<BTreeSet<_>>();
    // A release gives some errors no place, and then any place will do.
    let all_in = |these: &Answer, those: &Answer| {
        these.errors().all(|this| {
            let placed_alike =
                |that: &super::Headline| this.file.is_none() || that.file.is_none() || this.place() == that.place();
            those.errors().any(|that| gist(&this.summary) == gist(&that.summary) && placed_alike(that))
        })
    };
    Some(if ours.accepts()? != theirs.accepts()? {
        Nearness::OtherVerdict
    } else if headlines(ours) != headlines(theirs) {
        Nearness::OtherHeadlines
    } else if all_in(ours, theirs) && all_in(theirs, ours) {
        Nearness::Same
    } else {
        Nearness::OtherLines
    })
}

/// What is wrong between a case and its record, given what the built-in validator said.
///
/// A case with no record passes: one can be added where no release is installed. One with a stale record does not.
pub(crate) fn check(
    corpus: &Corpus,
    loaded: &Loaded,
    ours: impl FnOnce() -> Vec<Said>,
) -> Result<Vec<Discord>, String> {
    match Recorded::of(corpus, loaded).map_err(|error| error.to_string())? {
        Recorded::Nothing => Ok(Vec::new()),
        Recorded::Stale(_) => Ok(vec![Discord::Stale(corpus.expected_path(&loaded.file.id, RECORD))]),
        Recorded::Fresh(record) => {
            let reference = Roster::of(corpus).map_err(|error| error.to_string())?.reference;
            Ok(match (differences(loaded, &ours(), &record, &reference), &loaded.case.differs) {
                (Some(found), None) => found,
                (Some(found), Some(_)) if found.is_empty() => vec![Discord::Agrees(reference)],
                _ => Vec::new(),
            })
        }
    }
}

/// What only `differs` excuses, or nothing if the release has no verdict on record.
fn differences(loaded: &Loaded, ours: &[Said], record: &Record, reference: &ReleaseId) -> Option<Vec<Discord>> {
    let theirs = &record.results.get(reference)?.answer;
    let (accepts, release, said) = (theirs.accepts()?, reference.clone(), theirs.to_string());
    let mut found = Vec::new();
    // A known gap is a reason to differ, but then it is the release that must bear `expect` out.
    if loaded.case.known_gap.is_some() {
        found.extend((!intent::is_met_on_record(loaded, theirs, ours)).then_some(Discord::Unmet { release, said }));
    } else if accepts == ours.iter().any(Said::is_error) {
        found.push(Discord::Verdicts { release, accepts, said });
    }
    let refused = record.fixed.get(reference).filter(|fixed| fixed.answer.accepts() == Some(false));
    found.extend(refused.map(|fixed| Discord::NotFixed { release: reference.clone(), said: fixed.answer.to_string() }));
    Some(found)
}
