//! The matrix for a terminal: the grid, the reason for each skip, each drift in full, and one line of summary.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use tfcase_validator::printable;

use super::{MatrixReport, change, heading, stage_note, verdict};
use crate::check::replay::{Cell, State};
use crate::output::escape::one_line;
use crate::output::{counted, indented};

impl MatrixReport<'_> {
    pub(super) fn grid(&self) -> String {
        let matrix = self.matrix;
        let width = |release: &str| {
            let cells = matrix.cases.iter().filter_map(|row| row.cell(release)).map(|cell| self.word(cell).len());
            let (above, below) = heading(release);
            cells.chain([above.chars().count(), below.chars().count()]).max().unwrap_or(0) + 1
        };
        let columns: Vec<(&str, usize)> =
            matrix.releases.iter().map(|release| (release.as_str(), width(release))).collect();
        let headings = |part: fn(&str) -> &str| {
            let line: String = columns.iter().map(|&(release, width)| format!("{:width$}", part(release))).collect();
            one_line(line.trim_end()) + "\n"
        };
        let mut out = headings(|release| heading(release).0) + &headings(|release| heading(release).1);
        for row in &matrix.cases {
            for &(release, width) in &columns {
                let cell = row.cell(release);
                let (style, word) = cell.map(|cell| (self.style(cell), self.word(cell))).unwrap_or_default();
                out += &format!("{style}{word:width$}{style:#}");
            }
            out += &format!(" {}{}\n", one_line(row.id.as_str()), stage_note(row));
        }
        out += "\n";

        let mut skips: BTreeMap<String, usize> = BTreeMap::new();
        let skipped = matrix.cells().filter(|(_, cell)| cell.state < State::Same);
        skipped.for_each(|(_, cell)| *skips.entry(cell.now_text().trim_end().into()).or_default() += 1);
        for (why, count) in skips {
            out += &format!("- {} ({})\n", one_line(&why), counted(count, "cell"));
        }
        if matrix.count(State::Unrecorded) > 0 {
            out += &format!("? has no {} to be compared with\n", self.baseline());
        }
        for (row, cell) in self.failures().filter(|(_, cell)| cell.state != State::NotInstalled) {
            let (style, what) =
                (self.style(cell), format!("{} on {}: {}", row.id, cell.release, self.reason(row, cell)));
            out += &format!(
                "{style}{}{style:#} {}\n{}",
                self.word(cell),
                one_line(&what),
                indented(&printable(&change(cell)), 4)
            );
        }
        for problem in self.problems() {
            out += &format!("FAIL {}\n", one_line(&problem));
        }
        out + &format!("{} {}\n", if self.is_success() { "ok:" } else { "FAILED:" }, self.summary())
    }

    fn word(&self, cell: &Cell) -> String {
        match cell.state {
            _ if self.fails(cell) => cell.state.to_string().to_uppercase(),
            State::NotInstalled | State::Skipped => "-".into(),
            State::Unrecorded => format!("{}?", verdict(cell)),
            _ => verdict(cell).into(),
        }
    }

    fn style(&self, cell: &Cell) -> Style {
        match verdict(cell) {
            _ if !self.color => Style::new(),
            _ if self.fails(cell) => AnsiColor::Red.on_default().bold(),
            "valid" => AnsiColor::Green.on_default(),
            "error" => AnsiColor::Yellow.on_default(),
            "crash" => AnsiColor::Magenta.on_default(),
            _ => Style::new().dimmed(),
        }
    }
}
