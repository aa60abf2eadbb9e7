//! The matrix as a job summary: counts for each release, then what drifted.

use tfcase_validator::printable;

use super::{MatrixReport, change, counts};
use crate::check::replay::State;
use crate::output::escape::markdown_code as code;
use crate::output::indented;

/// GitHub drops a summary of more than 1 MiB.
const MOST_BYTES: usize = 500_000;

impl MatrixReport<'_> {
    pub(super) fn markdown(&self) -> String {
        let mut out = format!("## {}\n\n{}\n\n", self.status(), self.summary());
        let states: Vec<State> = counts(self.matrix.cells().map(|(_, cell)| cell)).into_keys().rev().collect();
        let line = |first: &str, cell: &dyn Fn(&State) -> String| {
            format!("| {first} |{}\n", states.iter().map(|state| format!(" {} |", cell(state))).collect::<String>())
        };
        out += &(line("release", &State::to_string) + &line("---", &|_| "---:".into()));
        for release in &self.matrix.releases {
            let counts = counts(self.matrix.cases.iter().filter_map(|row| row.cell(release)));
            out += &line(&code(release).replace('|', "\\|"), &|state| {
                counts.get(state).map(usize::to_string).unwrap_or_default()
            });
        }

        let problems = self.problems().into_iter().map(|problem| format!("\n**Failed:** {}\n", code(&problem)));
        let drifts = self.failures().map(|(row, cell)| {
            let (id, release, title) = (code(row.id.as_str()), code(&cell.release), code(&row.title));
            // Nothing can close an indented block of code.
            let change = indented(&printable(&change(cell)), 4);
            format!("\n**{}:** {id} on {release}, {title}: {}\n\n{change}", cell.state, code(&self.reason(row, cell)))
        });
        for entry in problems.chain(drifts) {
            if out.len() + entry.len() > MOST_BYTES {
                return out + "\nThe rest is in the full report.\n";
            }
            out += &entry;
        }
        out
    }
}
