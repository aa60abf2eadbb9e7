//! Runs a report's configurations, keeps the one that shows its error, and shrinks it.

use tfcase_validator::Schemas;

use super::extract::Candidate;
use super::redact::Redactor;
use super::repair::{Draft, Repairer};
use super::verdict::{Verdict, judge};
use super::{BugReport, ImportError, compose, diagnostics};
use crate::case::{Case, CaseId, FileSet, Input, Status};
use crate::engine::{Builtin, Engine};
use crate::outcome::Said;
use crate::reduce::{Size, reduce};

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
    pub said: Vec<Said>,
    /// Before and after reducing.
    pub lines: (usize, usize),
}

struct Trial<'a> {
    candidate: &'a Candidate,
    draft: Draft,
    verdict: Verdict,
}

impl Importer<'_> {
    pub(crate) fn import(&self, report: &BugReport, pick: Option<usize>) -> Result<Imported, ImportError> {
        let candidates = report.candidates(pick)?;
        let mut best = self.trial(&candidates[0])?;
        for candidate in &candidates[1..] {
            if !best.verdict.is_confirmed() {
                let next = self.trial(candidate)?;
                if next.verdict.is_confirmed() || next.is_quoted() && !best.is_quoted() {
                    best = next;
                }
            }
        }
        let mut files = best.draft.merged();
        // Taking markup out may have put a secret together.
        let mut redactor = Redactor::default();
        redactor.all(files.values_mut());
        let before = Size::of(&files).lines;
        if self.reduce {
            files = self.reduced(files, &best)?;
        }
        let Trial { candidate, draft, verdict } = best;
        let said = diagnostics(self.builtin, &files)?;
        let lines = (before, Size::of(&files).lines);
        let (id, mut case) = compose::case(files, &said, candidate, &verdict, &report.thread.title);
        case.source = report.link(candidate);
        Ok(Imported { case, id, status: verdict.status, reason: verdict.reason, edits: draft.edits, said, lines })
    }

    fn trial<'c>(&self, candidate: &'c Candidate) -> Result<Trial<'c>, ImportError> {
        let repairer = Repairer {
            validator: self.builtin,
            schemas: &Schemas::embedded(),
            errors: &candidate.errors,
            is_whole: candidate.is_whole,
        };
        let heard = |draft: &Draft, ours| self.release.map_or(Ok(ours), |release| diagnostics(release, &draft.files));
        let judged = |draft: &Draft, said: &[Said]| Trial {
            candidate,
            draft: draft.clone(),
            verdict: judge(candidate, draft, said, self.release.is_none()),
        };
        let mut draft = Draft::new(candidate.files.clone(), candidate.edits.clone());
        let ours = repairer.complete(&mut draft)?;
        let mut said = heard(&draft, ours)?;
        let plain = judged(&draft, &said);
        if plain.verdict.is_confirmed() || candidate.errors.is_empty() {
            return Ok(plain);
        }
        for _ in 0..MAX_CLEARINGS {
            let Some(ours) = repairer.set_aside(&mut draft, &said)? else { break };
            said = heard(&draft, ours)?;
            let cleared = judged(&draft, &said);
            if cleared.verdict.is_confirmed() {
                return Ok(cleared);
            }
        }
        // Removing errors did not help, and would only make a broken configuration look valid.
        Ok(plain)
    }

    /// Shrinks with the built-in validator wherever that gives what the release, if any, agrees with.
    fn reduced(&self, files: FileSet, trial: &Trial) -> Result<FileSet, ImportError> {
        let Some(target) = &trial.verdict.target else { return Ok(files) };
        let is_same = |said: &&Said| said.summary == target.summary && said.line_text == target.line_text;
        let shrink = |engine: &dyn Engine| -> Result<Option<FileSet>, ImportError> {
            let said = diagnostics(engine, &files)?;
            let same = said.iter().filter(is_same).min_by_key(|said| said.detail != target.detail);
            Ok(same.map(|same| reduce(&Input::from(files.clone()), std::slice::from_ref(same), engine, self.progress)))
        };
        let small = shrink(self.builtin)?;
        let Some(release) = self.release else { return Ok(small.unwrap_or(files)) };
        if let Some(small) = small
            && diagnostics(release, &small)?.iter().any(|said| said.summary == target.summary)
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
