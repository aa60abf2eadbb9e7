//! The report for a person: every failure in full, then one line of summary.

use anstyle::{AnsiColor, Style};

use super::escape::one_line;
use super::{ORPHAN, RunReport, evidence, indented};
use crate::check::orphans::MovedRecord;
use crate::check::run::{CaseStatus, CheckedCase};
use crate::engine::BUILTIN;

impl RunReport<'_> {
    pub(super) fn terminal(&self) -> String {
        let mut out = String::new();
        for MovedRecord { from, to } in &self.results.moved {
            out += &self.line(AnsiColor::Green, "moved", &format!("{} to {}", from.display(), to.display()));
        }
        for checked in &self.results.checked {
            if let Some(path) = &checked.wrote {
                out += &self.line(AnsiColor::Green, "wrote", &path.to_string_lossy());
            }
            if let CaseStatus::Skipped(reason) = &checked.status {
                out += &self.line(AnsiColor::Yellow, "SKIP", &format!("{}: {reason}", name(checked)));
            }
        }
        for path in &self.results.removed {
            out += &self.line(AnsiColor::Green, "removed", &path.to_string_lossy());
        }
        for checked in self.results.checked.iter().filter(|checked| !checked.failures().is_empty()) {
            let title = if checked.title.is_empty() { String::new() } else { format!(": {}", checked.title) };
            out += &self.line(AnsiColor::Red, "FAIL", &(name(checked) + &title));
            out += &indented(&self.failures(checked, self.color), 2);
            out += "\n";
        }
        for path in &self.results.orphans {
            out += &self.line(AnsiColor::Red, "ORPHAN", &format!("{}: {ORPHAN}", path.display()));
        }
        if !self.results.orphans.is_empty() {
            out += &format!(
                "  to move or remove orphans, once every case can be read: {}\n\n",
                self.command("bless", None)
            );
        }
        out + &match self.results.is_success() {
            true => self.line(AnsiColor::Green, "ok:", &self.summary()),
            false => self.line(AnsiColor::Red, "FAILED:", &self.summary()),
        }
    }

    /// Each failure of a case with its place and evidence, and then what to type.
    pub(super) fn failures(&self, checked: &CheckedCase, color: bool) -> String {
        let drawn = checked.failures().iter().map(|failure| {
            let heading = format!("{}:{}: {}", checked.file.path.display(), failure.line, failure.problem.message());
            format!("{}\n{}", one_line(&heading), indented(&evidence(&failure.problem, color), 4))
        });
        drawn.collect::<String>() + &self.advice(checked)
    }

    fn line(&self, color: AnsiColor, label: &str, text: &str) -> String {
        let style = if self.color { color.on_default().bold() } else { Style::new() };
        format!("{style}{label}{style:#} {}\n", one_line(text))
    }
}

/// The id, and the engine unless it is the usual one.
pub(super) fn name(checked: &CheckedCase) -> String {
    match checked.engine.as_str() {
        BUILTIN => checked.file.id.to_string(),
        engine => format!("{} on {engine}", checked.file.id),
    }
}
