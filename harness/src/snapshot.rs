//! The built-in validator's exact output for a case, as it is kept under `expected/`.

use std::io;
use std::path::PathBuf;

use tfcase_validator::Report;

use crate::atomic;
use crate::case::CaseId;
use crate::corpus::{Corpus, SNAPSHOT, read_at_most};

/// Far more than any snapshot that a person would review.
const MAX_BYTES: usize = 64 << 20;

/// What a snapshot holds for a report. It is never empty, so an empty file never passes.
pub(crate) fn text(report: &Report) -> String {
    if report.findings().is_empty() { "No diagnostics.\n".into() } else { report.render(false) }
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

pub(crate) fn write(corpus: &Corpus, id: &CaseId, text: &str) -> io::Result<()> {
    atomic::write(&path(corpus, id)?, text)
}

fn path(corpus: &Corpus, id: &CaseId) -> io::Result<PathBuf> {
    let path = corpus.expected_path(id, SNAPSHOT);
    corpus.confine(&path).map(|()| path)
}
