//! Tells a provider's change from a release's, where both differ between two steps of a history.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Step;
use crate::check::record::Answer;
use crate::corpus::case::Input;
use crate::corpus::release_id::ReleaseId;
use crate::engine::release::Release;

/// What made a result change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cause {
    Release,
    Provider,
    /// Both differ, and no run could tell them apart.
    Either,
}

impl Cause {
    /// Crosses the two steps: one's release with the other's providers. The result follows whichever is the cause.
    pub(super) fn of(before: &Step, after: &Step, input: &Input, release: impl Fn(&ReleaseId) -> Release) -> Self {
        if before.providers == after.providers {
            return Self::Release;
        }
        if before.release.version == after.release.version {
            return Self::Provider;
        }
        let crossed = |program: &Step, providers: &Step| {
            let release = release(&program.release);
            let release =
                providers.providers.iter().fold(release, |it, (name, version)| it.with_provider(name, version));
            let answer = Answer::of(&release.replay(input).ok()?).filter(|it| !matches!(it, Answer::Skipped(_)))?;
            let (of_program, of_providers) = (program.result()?, providers.result()?);
            let likeness = Likeness::that_tells(of_program, of_providers)?;
            let causes = [(of_program, Self::Release), (of_providers, Self::Provider)];
            causes.into_iter().find(|(result, _)| likeness.holds(&answer, result)).map(|(_, cause)| cause)
        };
        crossed(after, before).or_else(|| crossed(before, after)).unwrap_or(Self::Either)
    }
}

/// A respect in which two answers may be alike, from the coarsest to the finest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Likeness {
    Verdict,
    Wording,
    Place,
}

impl Likeness {
    /// The coarsest in which the two differ.
    pub(super) fn that_tells(one: &Answer, other: &Answer) -> Option<Self> {
        [Self::Verdict, Self::Wording, Self::Place].into_iter().find(|likeness| !likeness.holds(one, other))
    }

    pub(super) fn holds(self, one: &Answer, other: &Answer) -> bool {
        let words = |answer: &Answer| BTreeSet::from_iter(answer.wording());
        match self {
            Self::Verdict => one.accepts() == other.accepts(),
            Self::Wording if one.accepts().is_some() => Self::Verdict.holds(one, other) && words(one) == words(other),
            Self::Wording | Self::Place => one == other,
        }
    }
}
