//! Runs a report's configurations, keeps the one that shows its error, and shrinks it.

use std::collections::BTreeMap;

use super::assessment::{Assessment, judge};
use super::extract::Candidate;
use super::provider_versions::ProviderVersions;
use super::repair::{Draft, Repairer};
use super::{BugReport, Choice, ImportError, compose, diagnostics, redact, validated};
use crate::author::reduce::{Size, reduce};
use crate::corpus::case::{Case, CaseId, FileSet, Status};
use crate::engine::{Builtin, Diagnostic, Engine};

/// How often other errors are removed in the hope that the reported one shows. Terraform has about as many stages.
const MAX_CLEARINGS: usize = 6;

pub(crate) struct Importer<'a> {
    pub builtin: &'a Builtin,
    /// A real release, whose word then decides the status.
    pub release: Option<&'a dyn Engine>,
    pub reduce: bool,
    /// Told how much is left, as the reducer goes.
    pub progress: &'a dyn Fn(Size),
}

/// A case that is ready to store, and how it came about.
pub(crate) struct Imported {
    pub case: Case,
    /// A name made from the diagnostic.
    pub id: CaseId,
    pub status: Status,
    pub reason: String,
    pub edits: Vec<String>,
    /// What the built-in validator says of the case.
    pub diagnostics: Vec<Diagnostic>,
    /// Before and after reducing.
    pub lines: (usize, usize),
}

struct Trial<'a> {
    candidate: &'a Candidate,
    draft: Draft,
    assessment: Assessment,
}

impl Importer<'_> {
    pub(crate) fn import(&self, report: &BugReport, choice: Choice) -> Result<Imported, ImportError> {
        let candidates = report.candidates(choice)?;
        let (best, before, files) = match self.confirmed_when_small(&candidates)? {
            Some(confirmed) => confirmed,
            None => self.best(&candidates)?,
        };
        let Trial { candidate, draft, assessment } = best;
        let diagnostics = validated(self.builtin, &draft.input(&files))?;
        let lines = (before, Size::of(&files).lines);
        let (id, mut case) = compose::case(files, &diagnostics, candidate, &assessment, &report.thread.title);
        case.source = report.link(candidate);
        case.schema.providers = draft.pins;
        Ok(Imported {
            case,
            id,
            status: assessment.status,
            reason: assessment.reason,
            edits: counted(draft.edits),
            diagnostics,
            lines,
        })
    }

    /// The most telling trial, with its number of lines and the files for its case.
    fn best<'c>(&self, candidates: &'c [Candidate]) -> Result<(Trial<'c>, usize, FileSet), ImportError> {
        let mut best = self.trial(&candidates[0])?;
        for candidate in &candidates[1..] {
            if !best.assessment.is_confirmed() {
                let next = self.trial(candidate)?;
                if next.assessment.is_confirmed() || next.is_quoted() && !best.is_quoted() && !candidate.is_from_error {
                    best = next;
                }
            }
        }
        let mut files = best.draft.merged();
        // Taking markup out may have put a secret together.
        redact::case(&mut files, &mut BTreeMap::new());
        let before = Size::of(&files).lines;
        if self.reduce {
            files = self.reduced(files, &best)?;
        }
        Ok((best, before, files))
    }

    /// Asks the release about the reduced case first: that takes one run, and none of the report's other providers.
    fn confirmed_when_small<'c>(
        &self,
        candidates: &'c [Candidate],
    ) -> Result<Option<(Trial<'c>, usize, FileSet)>, ImportError> {
        let Some(release) = self.release.filter(|_| self.reduce) else { return Ok(None) };
        let (trial, before, files) = Importer { release: None, ..*self }.best(candidates)?;
        let Some(target) = trial.assessment.target.as_ref().filter(|_| trial.assessment.is_confirmed()) else {
            return Ok(None);
        };
        let outcome = release.run(&trial.draft.input(&files));
        Ok(outcome.diagnostics().is_some_and(|now| is_still_given(target, now)).then_some((trial, before, files)))
    }

    /// Today's providers first; then other versions, if some that fit the report are at hand.
    fn trial<'c>(&self, candidate: &'c Candidate) -> Result<Trial<'c>, ImportError> {
        let current = self.trial_with(candidate, BTreeMap::new())?;
        if current.assessment.is_confirmed() || candidate.errors.is_empty() || self.release.is_some() {
            return Ok(current);
        }
        for pins in ProviderVersions::at_hand().to_try(candidate) {
            let older = self.trial_with(candidate, pins)?;
            if older.assessment.is_confirmed() {
                return Ok(older);
            }
        }
        Ok(current)
    }

    fn trial_with<'c>(
        &self,
        candidate: &'c Candidate,
        pins: BTreeMap<String, String>,
    ) -> Result<Trial<'c>, ImportError> {
        let versions = ProviderVersions::at_hand();
        let repairer = Repairer {
            validator: self.builtin,
            schemas: &versions.schemas(&pins),
            versions: &versions,
            errors: &candidate.errors,
            is_whole: candidate.is_whole,
        };
        // The verdict is the release's; the validator's errors are kept beside it, as 0.11 gives no positions.
        let heard = |draft: &mut Draft, ours: &[Diagnostic]| match self.release {
            Some(release) => {
                if release.release().is_some_and(|id| id.version.is_before([0, 12, 0])) {
                    draft.quote_stubs();
                }
                diagnostics(release, &draft.input(&draft.files))
            }
            None => Ok(ours.to_vec()),
        };
        let judged = |draft: &Draft, diagnostics: &[Diagnostic]| Trial {
            candidate,
            draft: draft.clone(),
            assessment: judge(candidate, draft, diagnostics, self.release.is_none()),
        };
        let mut draft = Draft::new(candidate.files.clone(), candidate.edits.clone());
        draft.edits.extend(
            pins.iter().map(|(name, version)| format!("pinned {name} {version}: today's does not give the error")),
        );
        draft.pins = pins;
        let mut ours = repairer.complete(&mut draft)?;
        let mut diagnostics = heard(&mut draft, &ours)?;
        let plain = judged(&draft, &diagnostics);
        if plain.assessment.is_confirmed() || candidate.errors.is_empty() {
            return Ok(plain);
        }
        for _ in 0..MAX_CLEARINGS {
            let placed =
                if diagnostics.iter().any(|diagnostic| diagnostic.line.is_some()) { &diagnostics } else { &ours };
            let Some(now) = repairer.set_aside(&mut draft, placed)? else { break };
            ours = now;
            diagnostics = heard(&mut draft, &ours)?;
            let cleared = judged(&draft, &diagnostics);
            if cleared.assessment.is_confirmed() {
                return Ok(cleared);
            }
        }
        // Removing errors did not help, and would only make a broken configuration look valid.
        Ok(plain)
    }

    /// Shrinks with the built-in validator wherever that gives what the release, if any, agrees with.
    fn reduced(&self, files: FileSet, trial: &Trial) -> Result<FileSet, ImportError> {
        let Some(target) = &trial.assessment.target else { return Ok(files) };
        let is_same =
            |diagnostic: &&Diagnostic| diagnostic.summary == target.summary && diagnostic.line_text == target.line_text;
        let input = trial.draft.input(&files);
        let shrink = |engine: &dyn Engine| -> Result<Option<FileSet>, ImportError> {
            let now = diagnostics(engine, &input)?;
            let same = now.iter().filter(is_same).min_by_key(|diagnostic| diagnostic.detail != target.detail);
            Ok(same.map(|same| reduce(&input, std::slice::from_ref(same), engine, self.progress)))
        };
        let small = shrink(self.builtin)?;
        let Some(release) = self.release else { return Ok(small.unwrap_or(files)) };
        if let Some(small) = small
            && is_still_given(target, &diagnostics(release, &trial.draft.input(&small))?)
        {
            return Ok(small);
        }
        Ok(shrink(release)?.unwrap_or(files))
    }
}

impl Trial<'_> {
    fn is_quoted(&self) -> bool {
        self.candidate.errors.iter().any(|error| self.candidate.files.values().any(|text| error.is_quoted_in(text)))
    }
}

/// Whether a release gives the target for a reduced case. The validator cannot see a provider's own rules, so it
/// may have cut what one of them asks for.
fn is_still_given(target: &Diagnostic, diagnostics: &[Diagnostic]) -> bool {
    let is_it =
        |diagnostic: &Diagnostic| diagnostic.summary == target.summary && diagnostic.severity == target.severity;
    diagnostics.iter().any(is_it)
        && diagnostics
            .iter()
            .all(|diagnostic| is_it(diagnostic) || diagnostic.address.is_none() || !diagnostic.is_error())
}

/// Each edit once, in order, with how often it was made.
fn counted(edits: Vec<String>) -> Vec<String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    edits.iter().for_each(|edit| *counts.entry(edit).or_default() += 1);
    let once = |edit: &String| match counts.remove(edit.as_str())? {
        1 => Some(edit.clone()),
        count => Some(format!("{edit} ({count} times)")),
    };
    edits.iter().filter_map(once).collect()
}
