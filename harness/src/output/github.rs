//! GitHub Actions annotations. Users' text appears only inside them, so it can never start a command of its own.

use std::path::Path;

use super::escape::{workflow_message, workflow_property};
use super::terminal::name;
use super::{ORPHAN, RunReport, evidence};

impl RunReport<'_> {
    pub(super) fn github(&self) -> String {
        let mut out = String::new();
        for checked in &self.results.checked {
            let title = [name(checked), checked.title.clone()].join(": ");
            for failure in checked.failures() {
                let text = format!("{}\n{}", failure.problem.message(), evidence(&failure.problem, false));
                let text = text + &self.advice(checked);
                out += &self.annotation(&checked.file.path, failure.line, title.trim_end_matches(": "), &text);
            }
        }
        for path in &self.results.orphans {
            let text = format!("{ORPHAN}\nto move or remove it: {}", self.command("bless", None));
            out += &self.annotation(path, 1, "Orphaned file", &text);
        }
        out + &self.summary() + "\n"
    }

    fn annotation(&self, path: &Path, line: usize, title: &str, text: &str) -> String {
        let properties =
            [("file", self.corpus.in_repository(path)), ("line", line.to_string()), ("title", title.into())];
        annotation("error", &properties, text)
    }
}

/// One workflow command, with its line break.
pub(super) fn annotation(level: &str, properties: &[(&str, String)], text: &str) -> String {
    let properties = properties.iter().map(|(name, value)| format!("{name}={}", workflow_property(value)));
    format!("::{level} {}::{}\n", properties.collect::<Vec<_>>().join(","), workflow_message(text.trim_end()))
}
