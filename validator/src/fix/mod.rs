//! Applies fixes in memory until nothing changes, and takes back each that brings a new error.

mod blame;
mod dry_run;
mod overlay;

use std::collections::BTreeMap;

use self::blame::Uncovers;
use self::dry_run::DryRun;
use self::overlay::Overlay;
use crate::diagnostic::{Certainty, ConfigCode, Severity};
use crate::render::{Finding, Report};
use crate::source::Files;

/// Fixing stops once the configuration has been validated this often.
pub const MAX_VALIDATIONS: usize = 1000;

/// Up to this many fixes on the lines of new errors are each tried alone; more are taken back together.
const MOST_SUSPECTS: usize = 16;

/// Mends the configuration in one tree of files. It writes nothing.
pub struct Fixer<'a> {
    pub files: &'a dyn Files,
    /// The least certain fixes to apply.
    pub certainty: Certainty,
    /// One name for the file at a path, the same for every link to it; nothing, if the file must stay as it is.
    pub identify: &'a (dyn Fn(&str) -> Option<String> + Sync),
    /// Checks every root module of interest in a version of the files.
    pub validate: &'a dyn Fn(&dyn Files) -> Report,
}

/// What fixing came to.
#[derive(Debug, Default)]
pub struct Fixed {
    /// By the names that [`Fixer::identify`] gave.
    pub changes: BTreeMap<String, Change>,
    /// How many fixes were applied.
    pub applied: usize,
    /// The findings in `report` whose fix would bring a new error.
    pub taken_back: Vec<Finding>,
    /// On the files as they now are.
    pub report: Report,
    /// [`MAX_VALIDATIONS`] was reached with fixes left to try.
    pub unfinished: bool,
}

/// The bytes of one file before and after.
#[derive(Clone, Debug)]
pub struct Change {
    /// The first path by which it was changed.
    pub path: String,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

impl Fixer<'_> {
    pub fn run(&self) -> Fixed {
        let mut overlay = Overlay::new(self.files, self.identify);
        let mut fixed = Fixed { report: (self.validate)(&overlay), ..Fixed::default() };
        let mut validations = 1;
        'rounds: loop {
            fixed.taken_back.clear();
            for batch in self.batches(&fixed.report) {
                if let Some(run) = self.best_of(&batch, &overlay, &fixed.report, &mut validations) {
                    fixed.applied += run.applied;
                    (overlay, fixed.report) = (run.overlay, run.report);
                    continue 'rounds;
                }
                fixed.unfinished = validations >= MAX_VALIDATIONS;
                if fixed.unfinished {
                    break;
                }
                fixed.taken_back.extend(batch.into_iter().cloned());
            }
            return Fixed { changes: overlay.into_changes(), ..fixed };
        }
    }

    /// Whether this finding has a fix that would be tried. What Terraform accepts is left as it is, but for the quotes
    /// in `depends_on`.
    pub fn would_try(&self, finding: &Finding) -> bool {
        let is_in_depends_on = finding.subject.as_ref().is_some_and(|subject| subject.name == "depends_on");
        let is_due = finding.severity == Severity::Error
            || finding.code == ConfigCode::QuotedReference.into() && is_in_depends_on;
        let overlay = Overlay::new(self.files, self.identify);
        finding
            .fix
            .as_ref()
            .is_some_and(|fix| is_due && fix.certainty <= self.certainty && overlay.patch(fix).is_some())
    }

    /// The findings to fix, in groups that are judged alike. Guesses come last, when the most is known, unless they
    /// mend the syntax.
    fn batches<'r>(&self, report: &'r Report) -> Vec<Vec<&'r Finding>> {
        let mut batches: BTreeMap<_, Vec<&Finding>> = BTreeMap::new();
        for finding in report.findings().iter().filter(|finding| self.would_try(finding)) {
            let is_guess = finding.fix.as_ref().is_some_and(|fix| fix.certainty == Certainty::Guess);
            batches
                .entry((is_guess && !finding.code.is_syntax(), Uncovers::by(finding), is_guess))
                .or_default()
                .push(finding);
        }
        batches.into_values().collect()
    }

    /// Tries all of a batch at once. On a new error it sets aside the fixes on that line, or else tries each half.
    fn best_of<'o>(
        &self,
        batch: &[&Finding],
        overlay: &Overlay<'o>,
        report: &Report,
        validations: &mut usize,
    ) -> Option<DryRun<'o>> {
        let (mut kept, mut best) = (Vec::new(), None);
        let mut parts = vec![batch.to_vec()];
        while let Some(mut part) = parts.pop().filter(|_| *validations < MAX_VALIDATIONS) {
            let findings = [&kept[..], &part[..]].concat();
            match DryRun::run(self, overlay, report, &findings, validations) {
                Ok(run) => (kept, best) = (findings, Some(run)),
                Err(_) if part.len() == 1 => {}
                Err(blamed) if blamed.range(kept.len()..).next().is_some() => {
                    let (mut suspects, mut others) = (Vec::new(), Vec::new());
                    for (finding, at) in part.into_iter().zip(kept.len()..) {
                        if blamed.contains(&at) { suspects.push(vec![finding]) } else { others.push(finding) }
                    }
                    if suspects.len() <= MOST_SUSPECTS {
                        parts.extend(suspects.into_iter().rev());
                    }
                    parts.extend((!others.is_empty()).then_some(others));
                }
                Err(_) => parts.extend([part.split_off(part.len() / 2), part]),
            }
        }
        best
    }
}
