//! Tries each reading of a report with each set of repairs, and keeps the one that gives its error with the fewest edits.

use std::collections::BTreeMap;

use super::assessment::{Assessment, Evidence, judge};
use super::extract::Candidate;
use super::provider_versions::ProviderVersions;
use super::repair::{Depth, Draft, RealModules, Repairer};
use super::wording::is_structural;
use super::{ImportError, diagnostics};
use crate::corpus::case::{Stage, Status};
use crate::engine::{Builtin, Diagnostic, Engine};

/// How often other errors are removed in the hope that the reported one shows. Terraform has about as many stages.
const MAX_CLEARINGS: usize = 6;

/// How many candidates a real release is asked about: each takes it several runs, of up to some seconds.
const MAX_ON_RELEASE: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub builtin: &'a Builtin,
    /// A real release, whose word then decides.
    pub release: Option<&'a dyn Engine>,
    pub real_modules: &'a RealModules,
    pub versions: &'a ProviderVersions,
}

/// One candidate after one set of repairs, and what came of it.
#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub candidate: &'a Candidate,
    pub draft: Draft,
    pub assessment: Assessment,
}

impl Trial<'_> {
    fn is_confirmed(&self) -> bool {
        self.assessment.is_confirmed()
    }

    /// Of the trials that give the error, the least is kept.
    fn cost(&self) -> impl Ord + use<> {
        (self.candidate.is_tentative, self.assessment.status != Status::Reproduces, self.draft.edits.len())
    }

    /// Of those that do not, the least is: what the report shows, and in that the code which its error quotes.
    fn distance(&self) -> impl Ord + use<> {
        let Candidate { errors, files, is_tentative, .. } = self.candidate;
        let is_quoted = errors.iter().any(|error| files.values().any(|text| error.is_quoted_in(text)));
        (*is_tentative, !is_quoted, *is_tentative && self.assessment.status == Status::Different)
    }
}

impl Search<'_> {
    /// Today's providers first; then other versions, if some that fit the report are at hand.
    pub(super) fn best<'c>(&self, candidates: &'c [Candidate]) -> Result<Trial<'c>, ImportError> {
        let mut trials: Vec<Trial> = Vec::new();
        let mut unanswered = None;
        for candidate in candidates.iter().take(if self.release.is_some() { MAX_ON_RELEASE } else { usize::MAX }) {
            let is_costly = candidate.is_tentative || self.release.is_some();
            if is_costly && trials.iter().any(Trial::is_confirmed) {
                break;
            }
            match self.trial(candidate, &BTreeMap::new()) {
                Ok(trial) => trials.push(trial),
                Err(error @ ImportError::NoVerdict { .. }) => _ = unanswered.get_or_insert(error),
                Err(error) => return Err(error),
            }
        }
        if let Some(best) = trials.iter().filter(|trial| trial.is_confirmed()).min_by_key(|trial| trial.cost()) {
            return Ok(best.clone());
        }
        for candidate in candidates.iter().filter(|candidate| self.release.is_none() && !candidate.errors.is_empty()) {
            for pins in self.versions.to_try(candidate) {
                if let Some(older) = self.trial(candidate, &pins).ok().filter(Trial::is_confirmed) {
                    return Ok(older);
                }
            }
        }
        match (trials.into_iter().min_by_key(Trial::distance), unanswered) {
            (Some(nearest), Some(unanswered)) if nearest.candidate.is_tentative => Err(unanswered),
            (Some(nearest), _) => Ok(nearest),
            (None, unanswered) => Err(unanswered.unwrap_or(ImportError::NoConfiguration)),
        }
    }

    /// Validates and then plans, with ever other repairs. If none gives the error, the case is the first, and it is
    /// called valid only if the others have nothing to say against that.
    fn trial<'c>(&self, candidate: &'c Candidate, pins: &BTreeMap<String, String>) -> Result<Trial<'c>, ImportError> {
        let mut first = self.repaired(candidate, pins, Stage::Validate, Depth::Values)?;
        if first.is_confirmed() || candidate.errors.is_empty() {
            return Ok(first);
        }
        let has_resources = first.draft.stands_for.values().any(|address| !address.starts_with("module."));
        let needs_values =
            !first.assessment.is_settled && candidate.errors.iter().any(|error| !error.headlines().any(is_structural));
        let others = [
            (Stage::Validate, Depth::Resources, has_resources),
            (Stage::Plan, Depth::Values, needs_values),
            (Stage::Plan, Depth::Resources, needs_values && has_resources),
            (Stage::Validate, Depth::AsWritten, first.draft.files != candidate.files),
        ];
        for (stage, depth, _) in others.into_iter().filter(|(.., is_other)| *is_other) {
            let is_valid = first.assessment.status == Status::NotReproduced;
            let bears_on_it = is_valid && (stage, depth) == (Stage::Plan, Depth::Values);
            match self.repaired(candidate, pins, stage, depth) {
                Ok(other) if other.is_confirmed() => return Ok(other),
                Ok(other) if bears_on_it && other.assessment.status == Status::Different => first = other,
                Ok(other) if bears_on_it => first.assessment = Assessment { target: None, ..other.assessment },
                Err(ImportError::NoVerdict { problem, .. }) if bears_on_it => {
                    first.assessment.status = Status::Unconfirmed;
                    first.assessment.reason = format!("`validate` accepts it, and no plan could be run: {problem}");
                }
                Ok(_) | Err(ImportError::NoVerdict { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(first)
    }

    fn repaired<'c>(
        &self,
        candidate: &'c Candidate,
        pins: &BTreeMap<String, String>,
        stage: Stage,
        depth: Depth,
    ) -> Result<Trial<'c>, ImportError> {
        let is_before_012 = self.release.and_then(Engine::release).is_some_and(|id| id.version.is_before([0, 12, 0]));
        let repairer = Repairer {
            validator: self.builtin,
            schemas: &self.versions.schemas(pins),
            versions: self.versions,
            real_modules: self.real_modules,
            candidate,
            errors: &candidate.errors,
            depth,
            // 0.11 gives no positions, so there the validator's errors say what to mend.
            asks_release: self.release.is_some() && !is_before_012,
            upgrades: candidate.is_before_012() && !is_before_012,
        };
        let heard = |draft: &mut Draft, ours: &[Diagnostic]| {
            let Some(release) = self.release else { return Ok(ours.to_vec()) };
            for _ in 0..MAX_CLEARINGS {
                if is_before_012 {
                    draft.quote_stubs();
                }
                let theirs = diagnostics(release, &draft.input(&draft.files))?;
                if depth == Depth::AsWritten || repairer.supply(draft, &theirs)?.is_none() {
                    return Ok(theirs);
                }
            }
            diagnostics(release, &draft.input(&draft.files))
        };
        let judged = |draft: &Draft, diagnostics: &[Diagnostic]| {
            let evidence = Evidence { candidate, draft, diagnostics, is_builtin: self.release.is_none() };
            Trial { candidate, draft: draft.clone(), assessment: judge(&evidence) }
        };
        let mut draft = Draft::new(candidate.files.clone(), candidate.edits.clone());
        draft.date(pins);
        draft.stage = stage;
        let mut ours = repairer.complete(&mut draft)?;
        let mut diagnostics = heard(&mut draft, &ours)?;
        let mut plain = judged(&draft, &diagnostics);
        if plain.is_confirmed() || candidate.errors.is_empty() || depth == Depth::AsWritten {
            return Ok(plain);
        }
        for _ in 0..MAX_CLEARINGS {
            let placed = if repairer.asks_release { &diagnostics } else { &ours };
            let Some(now) = repairer.set_aside(&mut draft, placed)? else { break };
            ours = now;
            diagnostics = heard(&mut draft, &ours)?;
            let cleared = judged(&draft, &diagnostics);
            if cleared.is_confirmed() {
                return Ok(cleared);
            }
            // Otherwise removing errors would only make a broken configuration look valid.
            if plain.assessment.is_pasted_badly {
                plain = cleared;
            }
        }
        Ok(plain)
    }
}
