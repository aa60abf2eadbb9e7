//! Draws results: of a run (for a terminal, as JSON or JUnit, or as GitHub annotations), of a matrix, of a history,
//! of `validate`.

#[cfg(feature = "cli")]
mod bisection;
mod diff;
pub(crate) mod escape;
#[cfg(feature = "cli")]
pub(crate) mod explain;
mod github;
#[cfg(feature = "cli")]
mod history;
mod json;
#[cfg(feature = "cli")]
mod junit;
#[cfg(feature = "cli")]
mod matrix;
#[cfg(feature = "cli")]
mod reply;
mod terminal;
#[cfg(feature = "cli")]
mod validation;

use std::path::Path;

#[cfg(feature = "cli")]
pub(crate) use bisection::{bisection, trial};
pub(crate) use diff::diff;
#[cfg(feature = "cli")]
pub(crate) use diff::unified_diff;
#[cfg(feature = "cli")]
pub(crate) use history::history;
#[cfg(feature = "cli")]
pub(crate) use matrix::{MatrixFormat, MatrixReport};
#[cfg(feature = "cli")]
pub(crate) use reply::{history_reply, reply};
use tfcase_validator::printable;
#[cfg(feature = "cli")]
pub(crate) use validation::{ValidationReport, verdict};

use crate::check::run::{CaseStatus, CheckedCase, Evidence, Problem, Results};
use crate::corpus::Corpus;
use crate::engine::BUILTIN;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Format {
    /// For a person
    #[default]
    Text,
    /// One object with every case
    Json,
    /// JUnit XML, with one suite for each engine
    #[cfg(feature = "cli")]
    Junit,
    /// GitHub Actions annotations on the cases' own lines
    Github,
}

/// Results, with what a report needs to know about where they came from.
pub(crate) struct RunReport<'a> {
    pub results: &'a Results,
    pub corpus: &'a Corpus,
    /// The `--corpus` that a command needs in order to find it, if any.
    pub named: Option<&'a Path>,
    /// For [`Format::Text`] alone.
    pub color: bool,
}

/// How many results there are of each kind.
#[derive(Debug, Default, serde::Serialize)]
struct Counts {
    passed: usize,
    failed: usize,
    known_gaps: usize,
    skipped: usize,
}

pub(crate) const DEV_PROVIDER_FLAG: &str = "--dev-provider";

const ORPHAN: &str = "this file belongs to no case";

impl RunReport<'_> {
    /// The whole report. It holds no raw control character from a user.
    pub(crate) fn render(&self, format: Format) -> String {
        match format {
            Format::Text => escape::without_commands(&self.terminal()),
            Format::Json => self.json(),
            #[cfg(feature = "cli")]
            Format::Junit => self.junit(),
            Format::Github => self.github(),
        }
    }

    fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for checked in &self.results.checked {
            *match checked.status {
                CaseStatus::Passed => &mut counts.passed,
                CaseStatus::KnownGap(_) => &mut counts.known_gaps,
                CaseStatus::Skipped(_) => &mut counts.skipped,
                CaseStatus::Failed(_) => &mut counts.failed,
            } += 1;
        }
        counts
    }

    /// `3 passed, 1 failed, 2 known gaps`.
    fn summary(&self) -> String {
        let (counts, results) = (self.counts(), self.results);
        let wrote = results.checked.iter().filter(|checked| checked.wrote.is_some());
        let (written, recorded): (Vec<_>, Vec<_>) = wrote.partition(|checked| checked.engine == BUILTIN);
        let (written, recorded) = (written.len(), recorded.len());
        let mut parts = vec![format!("{} passed, {} failed", counts.passed, counts.failed)];
        for (count, text) in [
            (counts.known_gaps, counted(counts.known_gaps, "known gap")),
            (counts.skipped, format!("{} skipped", counts.skipped)),
            (results.orphans.len(), counted(results.orphans.len(), "orphaned file")),
            (written, counted(written, "snapshot") + " written"),
            (recorded, counted(recorded, "record") + " written"),
            (results.moved.len(), counted(results.moved.len(), "record") + " moved"),
            (results.removed.len(), counted(results.removed.len(), "orphaned file") + " removed"),
        ] {
            parts.extend((count > 0).then_some(text));
        }
        parts.extend(results.nothing_compared.then(|| "nothing was compared on a real release".into()));
        parts.join(", ")
    }

    /// The command line that runs or blesses one result again, or the whole corpus.
    fn command(&self, verb: &str, checked: Option<&CheckedCase>) -> String {
        let mut words = vec!["tfcase".into(), verb.into()];
        if let Some(root) = self.named {
            words.extend(["--corpus".into(), root.to_string_lossy()]);
        }
        if let Some(CheckedCase { engine, file, .. }) = checked {
            words.extend((engine != BUILTIN).then(|| ["--engine".into(), engine.into()]).into_iter().flatten());
            words.extend(self.results.provider_flags.iter().filter(|_| engine != BUILTIN).map(Into::into));
            words.extend(file.id.as_str().starts_with('-').then(|| "--".into()));
            words.push(file.id.as_str().into());
        }
        escape::command_line(&words)
    }

    /// What to type next about a failed case.
    fn advice(&self, checked: &CheckedCase) -> String {
        let mut advice = format!("rerun: {}\n", self.command("run", Some(checked)));
        let is_blessable = checked.failures().iter().all(|failure| failure.problem.is_blessable());
        if is_blessable && can_record(&self.results.provider_flags) {
            advice += &format!("if the output is right: {}\n", self.command("bless", Some(checked)));
        }
        advice
    }
}

/// What a build of the user's own says is never recorded.
fn can_record(provider_flags: &[String]) -> bool {
    !provider_flags.iter().any(|flag| flag.starts_with(DEV_PROVIDER_FLAG))
}

/// What stands below a problem's message: whole lines, or nothing.
fn evidence(problem: &Problem, color: bool) -> String {
    match problem.evidence() {
        Evidence::None => String::new(),
        Evidence::Text(text) => printable(&text).into_owned(),
        Evidence::Diff { expected, actual } => diff(expected, actual, color),
    }
}

/// `1 error`, `2 errors`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Every line that is not empty, moved to the right.
pub(crate) fn indented(text: &str, by: usize) -> String {
    text.lines().map(|line| format!("{:by$}{line}", "").trim_end().to_owned() + "\n").collect()
}
