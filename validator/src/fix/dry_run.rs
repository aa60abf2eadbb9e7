//! Applies some fixes to a copy, and sees whether they bring a new error.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::Fixer;
use super::blame::Uncovers;
use super::overlay::{Overlay, Patch};
use crate::diagnostic::{Code, Severity, Subject};
use crate::render::{Finding, Location, Report};

/// A new error may have a fix of its own, as when two names in one reference are misspelt, and so on this many times.
const MOST_FOLLOW_UPS: usize = 8;

pub(super) struct DryRun<'a> {
    pub overlay: Overlay<'a>,
    pub report: Report,
    pub applied: usize,
    /// The errors that are not the fixes' doing.
    excused: HashSet<Identity>,
    /// The text that the fixes wrote, in order.
    written: Vec<Written>,
}

/// What stays the same about an error while the text around it changes, but for its offset.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    code: Code,
    subject: Option<Subject>,
    file: String,
    offset: usize,
}

struct Written {
    file: String,
    range: Range<usize>,
    /// The index of the finding whose fix it stems from.
    origin: Option<usize>,
}

/// The indexes of the findings whose fixes wrote on the lines of a new error.
type Blamed = BTreeSet<usize>;

impl<'a> DryRun<'a> {
    /// `findings` are from `report`, and uncover alike. A fix that touches an earlier one is left for the next round.
    pub(super) fn run(
        fixer: &Fixer,
        overlay: &Overlay<'a>,
        report: &Report,
        findings: &[&Finding],
        validations: &mut usize,
    ) -> Result<Self, Blamed> {
        let uncovers = Uncovers::by(findings[0]);
        let mut run = Self {
            overlay: overlay.clone(),
            report: Report::default(),
            applied: 0,
            excused: HashSet::new(),
            written: Vec::new(),
        };
        run.excused = errors(report).map(|error| run.identity(error)).collect();
        let mut due: Vec<(Finding, Option<usize>)> =
            findings.iter().zip(0..).map(|(&it, at)| (it.clone(), Some(at))).collect();
        let mut blamed = Blamed::new();
        for _ in 0..=MOST_FOLLOW_UPS {
            run.apply(&due).ok_or_else(Blamed::new)?;
            run.report = (fixer.validate)(&run.overlay);
            *validations += 1;
            due = run.new_errors(uncovers);
            if due.is_empty() {
                return Ok(run);
            }
            blamed = due.iter().filter_map(|(_, origin)| *origin).collect();
            due.retain(|(error, _)| fixer.would_try(error));
            if due.is_empty() {
                break;
            }
        }
        Err(blamed)
    }

    fn apply(&mut self, due: &[(Finding, Option<usize>)]) -> Option<()> {
        let mut all = Patch::default();
        for (finding, origin) in due {
            let patch = self.overlay.patch(finding.fix.as_ref()?)?;
            let written: Vec<Written> =
                patch.ranges().map(|(file, range)| Written { file: file.into(), range, origin: *origin }).collect();
            if all.join(patch) {
                self.applied += 1;
                self.written.extend(written);
                self.excused.remove(&self.identity(finding));
            }
        }
        self.overlay.apply(&all)?;
        let shifts = all.shifts();
        self.excused =
            self.excused.drain().map(|it| Identity { offset: shifts.offset(&it.file, it.offset), ..it }).collect();
        self.written.iter_mut().for_each(|it| it.range = shifts.range(&it.file, &it.range));
        self.written.sort_by(|a, b| (&a.file, a.range.start).cmp(&(&b.file, b.range.start)));
        Some(())
    }

    /// The errors that the fixes have brought, each with the origin of the last edit on its lines.
    fn new_errors(&mut self, uncovers: Uncovers) -> Vec<(Finding, Option<usize>)> {
        let mut new = Vec::new();
        for error in errors(&self.report) {
            let identity = self.identity(error);
            if self.excused.contains(&identity) {
                continue;
            }
            let from = self.written.partition_point(|it| it.file < identity.file);
            let in_file = &self.written[from..self.written.partition_point(|it| it.file <= identity.file)];
            let end = error.location.as_ref().map_or(0, |at| at.bytes().end);
            let last = in_file[..in_file.partition_point(|it| it.range.start <= end)].last();
            let touches = last.is_some_and(|it| it.range.end >= identity.offset);
            if uncovers.explains(error, !in_file.is_empty(), touches) {
                self.excused.insert(identity);
            } else {
                let line_start = error.location.as_ref().map_or(0, Location::line_start);
                new.push((error.clone(), last.filter(|it| it.range.end >= line_start).and_then(|it| it.origin)));
            }
        }
        new
    }

    fn identity(&self, error: &Finding) -> Identity {
        let (path, offset) = error.location.as_ref().map_or(("", 0), |at| (at.file(), at.bytes().start));
        let file = self.overlay.identify(path).unwrap_or_else(|| path.into());
        Identity { code: error.code, subject: error.subject.clone(), file, offset }
    }
}

fn errors(report: &Report) -> impl Iterator<Item = &Finding> {
    report.findings().iter().filter(|finding| finding.severity == Severity::Error)
}
