//! One case on one release, beside what was said before.

use std::fmt;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::retry;
use crate::check::record::{Answer, Change, Entry, Recorded, intent};
use crate::corpus::LoadedCase;
use crate::corpus::case::Input;
use crate::corpus::release_id::ProviderSet;
use crate::engine::release::{NotRun, Release, is_mocked, same_providers};
use crate::engine::{Engine, Outcome};

/// How a cell came out. Of two runs of one cell, the later state here is the one to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum State {
    /// The release, or a provider that the case pins, is not on this machine.
    NotInstalled,
    /// The release cannot run the case.
    Skipped,
    Same,
    /// The first version of a provider, with which the others are compared.
    Baseline,
    /// There is nothing to compare it with.
    Unrecorded,
    /// The record is of another input, or of other providers.
    Stale,
    Reworded,
    Fixed,
    Regressed,
    TimedOut,
    /// The program could not be run, or printed no result.
    Broken,
}

impl State {
    /// Whether it makes `matrix` exit with 1.
    pub(crate) fn is_drift(self) -> bool {
        self >= Self::Stale
    }

    /// Whether there were two answers to set side by side.
    pub(crate) fn is_compared(self) -> bool {
        matches!(self, Self::Same | Self::Reworded | Self::Fixed | Self::Regressed)
    }
}

impl From<Change> for State {
    fn from(change: Change) -> Self {
        match change {
            Change::Same => Self::Same,
            Change::Fixed | Change::Deferred => Self::Fixed,
            Change::Regressed => Self::Regressed,
            Change::Reworded => Self::Reworded,
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cell {
    /// As `--engine` named it.
    pub release: String,
    pub providers: ProviderSet,
    pub state: State,
    /// Whether `now` is from a plan with mocks.
    #[serde(default)]
    pub mocked: bool,
    /// What it is compared with.
    pub before: Option<Answer>,
    pub now: Option<Answer>,
    /// Why there is no `now`, or what else a reader needs to know.
    pub note: Option<String>,
    pub seconds: f64,
    /// Whether it is about the case with `fixed` laid over it.
    #[serde(default)]
    pub with_fixed: bool,
    pub stale: Option<Staleness>,
}

/// What has changed since the record of a stale cell was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Staleness {
    pub case_changed: bool,
    pub recorded_providers: ProviderSet,
}

/// A cell, and the outcome in full.
pub(super) struct Observed {
    pub cell: Cell,
    pub outcome: Result<Outcome, NotRun>,
}

/// A case on a release, and its `fixed` form too if that was asked for.
pub(super) struct Replayed {
    pub case: Observed,
    pub fixed: Option<Observed>,
    /// A `release_detail` that the reference release does not give. A record could not show that.
    pub lacking_detail: Option<String>,
}

impl Cell {
    fn new(release: &Release, providers: ProviderSet, state: State, note: Option<String>) -> Self {
        let (mocked, before, now, seconds, with_fixed, stale) = Default::default();
        Self { release: release.name().into(), providers, state, mocked, before, now, note, seconds, with_fixed, stale }
    }

    /// One that there is no point in running.
    pub(super) fn left_out(release: &Release, providers: ProviderSet, why: &str) -> Self {
        Self::new(release, providers, State::Skipped, Some(why.into()))
    }

    /// What the release said, or why it did not, in whole lines.
    pub(crate) fn now_text(&self) -> String {
        self.now.as_ref().map_or_else(|| format!("{}\n", self.note.as_deref().unwrap_or_default()), Answer::to_string)
    }

    /// Compares it with another answer than the recorded one.
    pub(crate) fn compare_with(&mut self, before: Option<Answer>) {
        self.before = before;
        self.state = match (&self.now, &self.before) {
            (None, _) => self.state,
            // A skip is our own doing, and says nothing about the release.
            (Some(Answer::Skipped(_)), _) => State::Skipped,
            (Some(_), None | Some(Answer::Skipped(_))) => State::Unrecorded,
            (Some(now), Some(before)) => now.since(before).into(),
        };
    }

    pub(super) fn entry(&self) -> Option<Entry> {
        Some(Entry { providers: self.providers.clone(), mocked: self.mocked, answer: self.now.clone()? })
    }
}

impl Replayed {
    pub(super) fn of(release: &Release, loaded: &LoadedCase, recorded: &Recorded, with_fixed: bool) -> Self {
        let (record, stale) = match recorded {
            Recorded::Nothing => (None, false),
            Recorded::Stale(record) => (Some(record), true),
            Recorded::Fresh(record) => (Some(record), false),
        };
        let case = observe(release, &loaded.input, record.and_then(|record| record.results.get(release.id())), stale);
        let ran = matches!(case.outcome, Ok(Outcome::Finished(_) | Outcome::Crashed(_)));
        let fixed = (with_fixed && ran && !loaded.case.fixed.is_empty()).then(|| {
            let entry = record.and_then(|record| record.fixed.get(release.id()));
            observe(release, &loaded.input.overlaid(&loaded.case.fixed), entry, stale)
        });
        let said = case
            .outcome
            .as_ref()
            .ok()
            .and_then(Outcome::diagnostics)
            .filter(|_| loaded.input.is_judged_by(release.id(), release.is_reference()));
        let lacking_detail = said.and_then(|said| intent::lacking_detail(loaded, said));
        Self { case, fixed, lacking_detail }
    }

    /// The case's own cell, unless it is only the `fixed` form that has drifted.
    pub(super) fn into_cell(self) -> Cell {
        match self.fixed.map(|fixed| fixed.cell) {
            Some(fixed) if fixed.state.is_drift() && !self.case.cell.state.is_drift() => {
                let why = fixed.note.iter().map(|note| format!(": {note}")).collect::<String>();
                Cell { note: Some(format!("with `fixed` laid over the case{why}")), with_fixed: true, ..fixed }
            }
            _ if let Some(detail) = self.lacking_detail.filter(|_| !self.case.cell.state.is_drift()) => {
                let note = Some(format!("its detail does not hold `{detail}`"));
                Cell { state: State::Reworded, note, ..self.case.cell }
            }
            _ => self.case.cell,
        }
    }
}

fn observe(release: &Release, input: &Input, entry: Option<&Entry>, stale: bool) -> Observed {
    let (started, providers) = (Instant::now(), release.providers_for(input));
    let outdated = entry.filter(|entry| stale || !same_providers(&entry.providers, &providers));
    let stale = outdated.map(|entry| Staleness { case_changed: stale, recorded_providers: entry.providers.clone() });
    let before = entry.map(|entry| &entry.answer);
    let mut outcome = release.replay(input);
    if let (Some(before), Ok(first), None) = (before, &outcome, &stale)
        && let Some(again) = retry::find_recorded(before, first, || release.replay_afresh(input).ok())
    {
        outcome = Ok(again);
    }

    let (state, now, note) = match &outcome {
        Ok(Outcome::TimedOut) => (State::TimedOut, None, Some("it did not finish in time".into())),
        Ok(outcome) => (State::Unrecorded, Answer::of(outcome), None),
        Err(why @ NotRun::Broken(_)) => (State::Broken, None, Some(why.to_string())),
        Err(why) => (State::NotInstalled, None, Some(why.to_string())),
    };
    let seconds = started.elapsed().as_millis() as f64 / 1000.0;
    let mocked = now.as_ref().is_some_and(|now| !matches!(now, Answer::Skipped(_))) && is_mocked(input);
    let mut cell = Cell { mocked, now, seconds, ..Cell::new(release, providers, state, note) };
    cell.compare_with(before.cloned());
    if stale.is_some() && cell.now.is_some() {
        (cell.state, cell.stale) = (State::Stale, stale);
    }
    Observed { cell, outcome }
}
