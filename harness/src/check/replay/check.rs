//! `run` and `bless` on real releases. A release is held to its record, and where it has none, to `expect`.

use std::time::Duration;

use rayon::prelude::*;

use super::cell::{Observed, Replayed};
use super::{Cell, State};
use crate::check::record::{self, Answer, Entries, RecordMismatch, Recorded, intent};
use crate::check::run::{CaseStatus, CheckedCase, Failure, Mode, Problem};
use crate::corpus::{CaseFile, Corpus, LoadedCase, RECORD};
use crate::engine::release::{InstalledReleases, NotRun, Release, same_providers};
use crate::engine::{Builtin, Engine, Outcome, headline};

/// A run of cases on real releases.
pub(crate) struct Replay<'a> {
    pub corpus: &'a Corpus,
    pub installed: &'a InstalledReleases,
    pub releases: &'a [Release],
    pub mode: Mode,
    /// Leave out what has a fresh record.
    pub only_missing: bool,
    /// What is not installed fails, where it would be skipped.
    pub require_engines: bool,
}

impl Replay<'_> {
    /// Runs cases on every core, calling `step` after each.
    pub(crate) fn all(&self, cases: &[CaseFile], step: impl Fn() + Sync) -> Vec<CheckedCase> {
        cases.par_iter().with_max_len(1).map(|file| self.one(file)).inspect(|_| step()).flatten().collect()
    }

    /// Runs one case on each release.
    pub(crate) fn one(&self, file: &CaseFile) -> Vec<CheckedCase> {
        let result = |release: &Release, title: &str, status, duration| {
            let (file, title, engine) = (file.clone(), title.trim().into(), release.name().into());
            CheckedCase { file, title, engine, status, wrote: None, duration }
        };
        let unreadable = |line, why: String| {
            let status = CaseStatus::Failed(vec![Failure { line, problem: Problem::Unreadable(why) }]);
            self.releases.iter().take(1).map(|release| result(release, "", status.clone(), Duration::ZERO)).collect()
        };
        let loaded = match self.corpus.load(file) {
            Ok(loaded) => loaded,
            Err(error) => return unreadable(error.line, error.message),
        };
        let recorded = match Recorded::of(self.corpus, &loaded) {
            Ok(recorded) => recorded,
            Err(error) => return unreadable(1, error.to_string()),
        };

        let wanted = self
            .releases
            .par_iter()
            .filter(|release| !(self.only_missing && self.is_on_record(release, &loaded, &recorded)));
        let runs: Vec<(&Release, Replayed)> = wanted
            .map(|release| {
                (release, Replayed::of(release, &loaded, &recorded, self.runs_fixed(release, &loaded, &recorded)))
            })
            .collect();
        let mut checked: Vec<CheckedCase> = (runs.iter())
            .map(|(release, run)| {
                let duration = Duration::from_secs_f64(run.case.cell.seconds);
                result(release, &loaded.case.title, self.judge(release, &loaded, run), duration)
            })
            .collect();
        if let (Mode::Bless, Some(first)) = (self.mode, checked.first_mut()) {
            match self.record(&loaded, &runs) {
                Ok(wrote) => first.wrote = wrote,
                Err(error) => first.status = failed(&loaded, "title", Problem::Unwritable(error.to_string())),
            }
        }
        checked
    }

    /// Whether all of these results are skips. Under `Bless`, a skip that is now on record is a job done.
    pub(crate) fn compared_nothing(&self, checked: &[CheckedCase]) -> bool {
        let is_recorded = |checked: &CheckedCase| {
            let loaded = self.corpus.load(&checked.file).ok()?;
            let recorded = Recorded::of(self.corpus, &loaded).ok()?;
            let mut here = self.releases.iter().filter(|release| release.program().is_ok());
            Some(here.any(|release| self.is_on_record(release, &loaded, &recorded)))
        };
        !checked.is_empty()
            && checked.iter().all(|checked| matches!(checked.status, CaseStatus::Skipped(_)))
            && !(self.mode == Mode::Bless && checked.iter().any(|checked| is_recorded(checked) == Some(true)))
    }

    /// `fixed` is recorded for the reference alone, but it is part of the intent that stands in for a missing record.
    fn runs_fixed(&self, release: &Release, loaded: &LoadedCase, recorded: &Recorded) -> bool {
        let unrecorded = recorded.fresh().is_none_or(|record| !record.results.contains_key(release.id()));
        self.judges(release, loaded) || self.mode == Mode::Check && unrecorded
    }

    fn judges(&self, release: &Release, loaded: &LoadedCase) -> bool {
        loaded.input.is_judged_by(release.id(), *release.id() == self.installed.engines_file.reference)
    }

    fn is_on_record(&self, release: &Release, loaded: &LoadedCase, recorded: &Recorded) -> bool {
        let Some(record) = recorded.fresh() else { return false };
        let Some(entry) = record.results.get(release.id()) else { return false };
        let has_fixed = !loaded.case.fixed.is_empty() && !matches!(entry.answer, Answer::Skipped(_));
        let lacks_fixed = has_fixed && self.judges(release, loaded) && !record.fixed.contains_key(release.id());
        same_providers(&entry.providers, &release.providers_for(&loaded.input)) && !lacks_fixed
    }

    fn record(
        &self,
        loaded: &LoadedCase,
        runs: &[(&Release, Replayed)],
    ) -> std::io::Result<Option<std::path::PathBuf>> {
        let keep = |entries: &mut Entries, release: &Release, observed: Option<&Observed>| {
            entries
                .extend(observed.and_then(|observed| observed.cell.entry()).map(|entry| (release.id().clone(), entry)));
        };
        record::update(self.corpus, loaded, self.installed.cache(), |record| {
            for (release, run) in runs {
                keep(&mut record.results, release, Some(&run.case));
                keep(&mut record.fixed, release, run.fixed.as_ref());
            }
        })
    }

    fn judge(&self, release: &Release, loaded: &LoadedCase, run: &Replayed) -> CaseStatus {
        let fixed = run.fixed.as_ref().map(|fixed| self.judge_form(release, loaded, fixed, true));
        match (self.judge_form(release, loaded, &run.case, false), fixed) {
            (CaseStatus::Failed(mut failures), Some(CaseStatus::Failed(more)))
                if run.case.cell.state != State::Stale =>
            {
                failures.extend(more);
                CaseStatus::Failed(failures)
            }
            (CaseStatus::Passed | CaseStatus::KnownGap(_), _) if run.lacking_detail.is_some() => {
                let mismatch = RecordMismatch::Unmet { release: release.id().clone(), answer: in_full(&run.case) };
                failed(loaded, "expect", Problem::Mismatch(mismatch))
            }
            (CaseStatus::Passed, Some(worse @ (CaseStatus::Failed(_) | CaseStatus::KnownGap(_)))) => worse,
            (status, _) => status,
        }
    }

    /// The verdict on the case as it is written, or `with_fixed` laid over it.
    fn judge_form(&self, release: &Release, loaded: &LoadedCase, observed: &Observed, with_fixed: bool) -> CaseStatus {
        let Cell { state, before, now, .. } = &observed.cell;
        let no_verdict =
            |outcome| failed(loaded, if with_fixed { "fixed" } else { "title" }, Problem::NoVerdict(outcome));
        let mismatch = |mismatch: RecordMismatch| failed(loaded, mismatch.field(), Problem::Mismatch(mismatch));
        let outcome = match &observed.outcome {
            Err(why) if self.require_engines || matches!(why, NotRun::Broken(_)) => {
                return no_verdict(Outcome::Unavailable(why.to_string()));
            }
            Err(why) => return CaseStatus::Skipped(why.to_string()),
            Ok(outcome) => outcome,
        };
        match (outcome, state, before.as_ref().zip(now.as_ref())) {
            (Outcome::TimedOut, ..) => no_verdict(Outcome::TimedOut),
            (_, State::Stale, _) if self.mode == Mode::Check => {
                mismatch(RecordMismatch::Stale(self.corpus.expected_path(&loaded.file.id, RECORD)))
            }
            (_, State::Fixed | State::Regressed | State::Reworded, Some((before, now))) if self.mode == Mode::Check => {
                mismatch(RecordMismatch::Drift {
                    change: now.since(before),
                    with_fixed,
                    recorded: before.to_string(),
                    now: now.to_string(),
                })
            }
            (Outcome::Unavailable(why), ..) => CaseStatus::Skipped(why.clone()),
            (Outcome::Crashed(_), ..) if self.mode == Mode::Check && *state != State::Same => {
                no_verdict(outcome.clone())
            }
            // A crash is part of a release's history, so it is kept. It is never a pass.
            (Outcome::Crashed(panic), ..) => CaseStatus::Skipped(format!("it is recorded to crash: {panic}")),
            (Outcome::Finished(diagnostics), State::Unrecorded, _) if self.mode == Mode::Check => {
                let (release, text) = (release.id().clone(), observed.cell.now_text());
                let pins_detail = loaded.case.expect.iter().any(|expected| expected.release_detail.is_some());
                let (met, problem) = match with_fixed {
                    true => (
                        !diagnostics.iter().any(|diagnostic| diagnostic.is_error()),
                        RecordMismatch::NotFixed { release, answer: text },
                    ),
                    false => {
                        let ours = Builtin::default().run(&loaded.input);
                        (
                            intent::is_met(loaded, diagnostics, ours.diagnostics().unwrap_or_default()),
                            RecordMismatch::Unmet {
                                release,
                                answer: if pins_detail { in_full(observed) } else { text },
                            },
                        )
                    }
                };
                match &loaded.case.differs {
                    _ if met => CaseStatus::Passed,
                    Some(reason) => CaseStatus::KnownGap(reason.clone()),
                    None => mismatch(problem),
                }
            }
            (Outcome::Finished(_), ..) => CaseStatus::Passed,
        }
    }
}

/// The diagnostics with their whole details, which a record does not keep.
fn in_full(observed: &Observed) -> String {
    let diagnostics = observed.outcome.iter().filter_map(Outcome::diagnostics).flatten();
    diagnostics.map(|it| format!("{it}\n  {}\n", headline::single_spaced(&it.detail))).collect()
}

fn failed(loaded: &LoadedCase, field: &str, problem: Problem) -> CaseStatus {
    CaseStatus::Failed(vec![Failure::at(loaded, field, problem)])
}
