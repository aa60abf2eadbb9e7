//! Draws a matrix: as a grid, as JSON or JUnit, as a job summary, or as one page.

mod commands;
mod grid;
mod junit;
mod markdown;
mod page;

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use super::{counted, escape};
use crate::check::record::{Answer, provider_list};
use crate::check::replay::{Cell, Matrix, Row, Staleness, State};
use crate::corpus::case::Stage;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum MatrixFormat {
    /// A grid for a terminal
    #[default]
    Text,
    /// Every cell; this is what --merge reads
    Json,
    /// JUnit XML, with one suite for each release
    Junit,
    /// For a job summary
    #[value(alias = "md")]
    Markdown,
    /// One page that needs no other file
    Html,
}

impl MatrixFormat {
    /// The format that a file's ending stands for.
    pub(crate) fn of_file(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("html" | "htm") => Self::Html,
            Some("json") => Self::Json,
            Some("xml") => Self::Junit,
            Some("md" | "markdown") => Self::Markdown,
            _ => Self::Text,
        }
    }
}

pub(crate) struct MatrixReport<'a> {
    pub matrix: &'a Matrix,
    /// Whether a cell that is not installed fails.
    pub require_engines: bool,
    /// Shards or releases that a merged report should have had.
    pub absent: Vec<String>,
    /// For [`MatrixFormat::Text`] alone.
    pub color: bool,
}

impl MatrixReport<'_> {
    /// The whole report. It holds no raw control character from a user.
    pub(crate) fn render(&self, format: MatrixFormat) -> String {
        match format {
            MatrixFormat::Text => self.grid(),
            MatrixFormat::Json => escape::json(&self.json()),
            MatrixFormat::Junit => self.junit(),
            MatrixFormat::Markdown => self.markdown(),
            MatrixFormat::Html => self.html(),
        }
    }

    pub(crate) fn is_success(&self) -> bool {
        self.failures().next().is_none() && self.problems().is_empty()
    }

    fn json(&self) -> serde_json::Value {
        let mut json = json!(self.matrix);
        json["success"] = self.is_success().into();
        json["counts"] = json!(counts(self.matrix.cells().map(|(_, cell)| cell)));
        json["absent"] = json!(self.absent);
        json
    }

    fn fails(&self, cell: &Cell) -> bool {
        cell.state.is_drift() || self.require_engines && cell.state == State::NotInstalled
    }

    fn failures(&self) -> impl Iterator<Item = (&Row, &Cell)> {
        self.matrix.cells().filter(|(_, cell)| self.fails(cell))
    }

    /// What is wrong apart from any one cell, a line each.
    fn problems(&self) -> Vec<String> {
        let absent = self.absent.iter().map(|part| format!("no report was given for {part}"));
        let uncompared = Some(self.matrix.uncompared().join(", ")).filter(|releases| !releases.is_empty());
        let uncompared =
            uncompared.map(|releases| format!("nothing was compared with a {} on {releases}", self.baseline()));
        absent.chain(uncompared).chain(self.matrix.cases.iter().filter_map(|row| row.error.clone())).collect()
    }

    /// The heading of a report.
    fn status(&self) -> String {
        match (self.is_success(), self.matrix.cells().any(|(_, cell)| cell.state.is_drift())) {
            (true, _) => format!("No drift from the {}", self.baseline()),
            (false, true) => format!("Drift from the {}", self.baseline()),
            (false, false) => "Incomplete".into(),
        }
    }

    /// `2 cases on 3 releases: 5 same, 1 fixed`.
    fn summary(&self) -> String {
        let counts = counts(self.matrix.cells().map(|(_, cell)| cell));
        let counts: Vec<String> = counts.iter().rev().map(|(state, count)| format!("{count} {state}")).collect();
        let (cases, releases) =
            (counted(self.matrix.cases.len(), "case"), counted(self.matrix.releases.len(), "release"));
        format!("{cases} on {releases}: {}", if counts.is_empty() { "nothing ran".into() } else { counts.join(", ") })
    }

    /// What cells are compared with.
    fn baseline(&self) -> &'static str {
        if self.matrix.upgrade { "first version" } else { "record" }
    }

    /// Why a cell fails, in one line.
    fn reason(&self, row: &Row, cell: &Cell) -> String {
        let note = cell.note.iter().map(|note| format!(", {note}")).collect::<String>();
        match cell.state {
            State::Stale => format!("{}{note}", staleness(cell)),
            State::Fixed | State::Regressed | State::Reworded => {
                format!("{} since the {}, at {}{note}", cell.state, self.baseline(), row.stage)
            }
            _ => cell.note.clone().unwrap_or_default(),
        }
    }
}

/// What has changed since a stale cell was recorded.
fn staleness(cell: &Cell) -> String {
    let Some(Staleness { case_changed, recorded_providers }) = &cell.stale else {
        return "the case or its providers have changed since the record".into();
    };
    let case = case_changed.then(|| "the case's files or pins have changed since the record".to_owned());
    let providers = (*recorded_providers != cell.providers).then(|| {
        let [then, now] = [recorded_providers, &cell.providers]
            .map(|providers| if providers.is_empty() { "no provider".into() } else { provider_list(providers) });
        format!("it was recorded with {then}, and ran with {now}")
    });
    case.into_iter().chain(providers).collect::<Vec<_>>().join("; ")
}

fn counts<'a>(cells: impl Iterator<Item = &'a Cell>) -> BTreeMap<State, usize> {
    let mut counts = BTreeMap::new();
    cells.for_each(|cell| *counts.entry(cell.state).or_default() += 1);
    counts
}

/// What follows the id of a case that is planned.
fn stage_note(row: &Row) -> &'static str {
    match row.stage {
        Stage::Validate => "",
        Stage::Plan if row.cells.iter().any(|cell| cell.mocked) => " (plan, mocked)",
        Stage::Plan => " (plan)",
    }
}

/// What the release made of the case, in a word.
fn verdict(cell: &Cell) -> &'static str {
    match &cell.now {
        None => "none",
        Some(Answer::Skipped(_)) => "skip",
        Some(Answer::Crashed(_)) => "crash",
        Some(answer) if answer.accepts() == Some(true) => "valid",
        Some(_) => "error",
    }
}

/// The lines that were said before, each after `- `, and those that are said now, each after `+ `.
fn change(cell: &Cell) -> String {
    let lines = |sign: &str, answer: &Answer| {
        answer.to_string().lines().map(|line| format!("{sign} {line}\n")).collect::<String>()
    };
    match (&cell.before, &cell.now) {
        (Some(before), Some(now)) if before != now => lines("-", before) + &lines("+", now),
        _ => String::new(),
    }
}

/// A release's name over a narrow column: `terraform` above `1.15.5`.
fn heading(release: &str) -> (&str, &str) {
    release.split_once('+').or_else(|| release.split_once('@')).unwrap_or(("", release))
}
