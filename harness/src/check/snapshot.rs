//! The built-in validator's exact output for a case, as it is kept under `expected/`.

use std::io;
use std::path::{Path, PathBuf};

use tfcase_validator::Report;

use crate::corpus::case::{CaseId, Input, VARS_FILE};
use crate::corpus::{Corpus, SNAPSHOT, atomic, read_at_most};
use crate::engine::Evaluation;

/// Far more than any snapshot that a person would review.
const MAX_BYTES: usize = 64 << 20;

const NO_DIAGNOSTICS: &str = "No diagnostics.";

/// The diagnostics, and then what is planned. It is never empty, so an empty file never passes.
pub(crate) fn text(evaluation: &Evaluation, input: &Input) -> String {
    let (diagnostics, changes) = (diagnostics(evaluation.report(), input), evaluation.changes());
    if changes.is_empty() { diagnostics } else { format!("{diagnostics}\n{changes}") }
}

fn diagnostics(report: &Report, input: &Input) -> String {
    if report.findings().is_empty() {
        return format!("{NO_DIAGNOSTICS}\n");
    }
    if input.included.keys().all(|path| path == VARS_FILE) {
        return report.render(false);
    }
    let is_included = |path: &str| input.included.contains_key(path) && !input.files.contains_key(path);
    let drawn = report.findings().iter().map(|finding| without_line_numbers(&finding.render(false), is_included));
    drawn.collect::<Vec<_>>().join("\n")
}

/// One drawn finding with `LL` for the line numbers of some files, and a margin whose width does not depend on them.
///
/// A module under test changes all the time, and an edit above a rule must not fail every case about that rule.
fn without_line_numbers(drawn: &str, is_hidden: impl Fn(&str) -> bool) -> String {
    let Some(width) = drawn.lines().find_map(|line| line.find("--> ").filter(|&at| line[..at].trim().is_empty()))
    else {
        return drawn.to_owned();
    };
    let (mut out, mut hidden) = (String::new(), false);
    for line in drawn.lines() {
        let in_margin = |(margin, _): &(&str, &str)| margin.chars().all(|c| c == ' ' || c.is_ascii_digit());
        out += &match line.split_at_checked(width).filter(in_margin) {
            Some((_, rest)) if rest.starts_with("--> ") || rest.starts_with("::: ") => {
                let (arrow, place) = rest.split_at(4);
                let path = place.rsplitn(3, ':').last().unwrap_or(place);
                hidden = is_hidden(path);
                format!("   {arrow}{}\n", if hidden { path } else { place })
            }
            Some((margin, rest)) if hidden && !margin.trim().is_empty() => format!(" LL{rest}\n"),
            Some((margin, rest)) => format!("{:>3}{rest}\n", margin.trim()),
            None if line.starts_with("...") => "...\n".to_owned(),
            None => format!("{line}\n"),
        };
    }
    out
}

/// A case's snapshot, if it has one, without what git or an editor may have done to its line ends.
pub(crate) fn read(corpus: &Corpus, id: &CaseId) -> io::Result<Option<String>> {
    let path = path(corpus, id)?;
    match read_at_most(&path, MAX_BYTES) {
        Ok(bytes) => {
            let text = String::from_utf8_lossy(&bytes);
            Ok(Some(text.trim_start_matches('\u{feff}').trim_end().lines().flat_map(|line| [line, "\n"]).collect()))
        }
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))),
    }
}

/// Whether a file opens as every snapshot does, and so is not somebody's notes.
pub(crate) fn is_snapshot(path: &Path) -> bool {
    let Ok(bytes) = read_at_most(path, MAX_BYTES) else { return false };
    let text = String::from_utf8_lossy(&bytes);
    let first = text.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
    let heading = ["error[", "warning["].iter().find_map(|severity| first.strip_prefix(severity));
    first == NO_DIAGNOSTICS || heading.is_some_and(|rest| rest.contains("]: "))
}

pub(crate) fn write(corpus: &Corpus, id: &CaseId, text: &str) -> io::Result<()> {
    atomic::write(&path(corpus, id)?, text)
}

fn path(corpus: &Corpus, id: &CaseId) -> io::Result<PathBuf> {
    let path = corpus.expected_path(id, SNAPSHOT);
    corpus.confine(&path).map(|()| path)
}
