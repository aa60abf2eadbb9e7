//! The configuration field of this project's issue form, which holds files and nothing else.

use super::lines::Line;
use crate::author::import::text::pattern;
use crate::corpus::case::{FileSet, MAIN_FILE, is_inner_path};

const HEADING: &str = "### Configuration to validate";

/// The field's files exactly as they were typed, however broken.
pub(super) fn files(lines: &[Line]) -> Option<FileSet> {
    let heading = lines.iter().position(|line| !line.fenced && line.text.trim() == HEADING)?;
    let field =
        lines[heading + 1..].iter().skip_while(|line| line.text.trim().is_empty()).take_while(|line| line.fenced);
    let mut files = FileSet::new();
    let mut path = MAIN_FILE;
    for line in field {
        let named = pattern!(r"^(?:#|//) *(?:\./)?([\p{L}\w./-]+\.[a-z]+)\s*$").captures(&line.text);
        match named.map(|found| found.extract::<1>().1[0]).filter(|path| is_inner_path(path)) {
            Some(next) => path = next,
            None => files.entry(path.to_owned()).or_default().extend([&line.text, "\n"]),
        }
    }
    files.retain(|_, text| !text.trim().is_empty());
    (!files.is_empty()).then_some(files)
}
