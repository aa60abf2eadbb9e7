//! One case through the releases: what each said, and each place where that changed.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::Cause;
use super::Reach;
use super::cell::Replayed;
use crate::check::record::{Answer, Change, Entry, Recorded};
use crate::corpus::LoadedCase;
use crate::corpus::case::CaseId;
use crate::corpus::release_id::{ProviderSet, ReleaseId};
use crate::engine::release::{InstalledReleases, Release};

#[derive(Debug, Serialize)]
pub(crate) struct History {
    pub case: CaseId,
    pub title: String,
    #[serde(flatten)]
    pub reach: Reach,
    /// By product, the oldest first.
    pub releases: Vec<Step>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Step {
    pub release: ReleaseId,
    pub providers: ProviderSet,
    pub answer: Option<Answer>,
    /// Whether the answer is from a plan with mocks.
    pub mocked: bool,
    /// Whether the answer is from the record, and not from a run just now.
    pub recorded: bool,
    /// Why there is no answer.
    pub note: Option<String>,
    /// Since the last release of the same product that ran the case.
    pub change: Option<Change>,
    /// What made that change.
    pub cause: Option<Cause>,
}

impl Step {
    fn on_record(release: &ReleaseId, entry: &Entry) -> Self {
        let Entry { providers, mocked, answer } = entry.clone();
        Self {
            release: release.clone(),
            providers,
            answer: Some(answer),
            mocked,
            recorded: true,
            note: None,
            change: None,
            cause: None,
        }
    }

    pub(super) fn run(release: &Release, loaded: &LoadedCase) -> Self {
        let cell = Replayed::of(release, loaded, &Recorded::Nothing, false).into_cell();
        let release = release.id().clone();
        Self {
            release,
            providers: cell.providers,
            answer: cell.now,
            mocked: cell.mocked,
            recorded: false,
            note: cell.note,
            change: None,
            cause: None,
        }
    }

    /// The answer, if the release ran the case.
    pub(crate) fn result(&self) -> Option<&Answer> {
        self.answer.as_ref().filter(|answer| !matches!(answer, Answer::Skipped(_)))
    }
}

impl History {
    /// Every release on record, and a run of each of `releases` that is not.
    pub(crate) fn of(
        loaded: &LoadedCase,
        installed: &InstalledReleases,
        releases: &[Release],
        recorded: &Recorded,
    ) -> Self {
        let entries = recorded.fresh().into_iter().flat_map(|record| &record.results);
        let mut steps: BTreeMap<ReleaseId, Step> =
            entries.map(|(id, entry)| (id.clone(), Step::on_record(id, entry))).collect();
        let unrecorded = releases.par_iter().filter(|release| !steps.contains_key(release.id()));
        let run: Vec<Step> = unrecorded.map(|release| Step::run(release, loaded)).collect();
        steps.extend(run.into_iter().map(|step| (step.release.clone(), step)));

        let release = |id: &ReleaseId| {
            releases.iter().find(|release| release.id() == id).cloned().unwrap_or_else(|| installed.packaged(id))
        };
        let mut releases: Vec<Step> = steps.into_values().collect();
        let reach = Reach::of(&loaded.input);
        let mut last = BTreeMap::new();
        for step in &mut releases {
            let Some(answer) = step.result().cloned() else { continue };
            let Some(earlier) = last.insert(step.release.product, step.clone()) else { continue };
            step.change = earlier.result().map(|earlier| reach.change(earlier, &answer));
            step.cause = (step.change != Some(Change::Same)).then(|| Cause::of(&earlier, step, &loaded.input, release));
        }
        Self { case: loaded.file.id.clone(), title: loaded.case.title.trim().into(), reach, releases }
    }

    /// Each diagnostic, with every unbroken run of releases that gave it, as the first and the last.
    pub(crate) fn spans(&self) -> Vec<(String, Vec<(&ReleaseId, &ReleaseId)>)> {
        let mut spans: Vec<(String, Vec<(&ReleaseId, &ReleaseId)>)> = Vec::new();
        let mut previous: Option<&ReleaseId> = None;
        for (release, answer) in self.releases.iter().filter_map(|step| Some((&step.release, step.result()?))) {
            let mut all_words = answer.wording();
            all_words.extend(matches!(answer, Answer::Crashed(_)).then(|| answer.to_string().trim_end().to_owned()));
            for words in all_words {
                let Some((_, runs)) = spans.iter_mut().find(|(known, _)| *known == words) else {
                    spans.push((words, vec![(release, release)]));
                    continue;
                };
                match runs.last_mut() {
                    Some((_, last)) if *last == release => {}
                    Some((_, last)) if Some(*last) == previous && last.product == release.product => *last = release,
                    _ => runs.push((release, release)),
                }
            }
            previous = Some(release);
        }
        spans
    }
}
