//! The upkeep of this repository's own corpus, and of the files that are made from it. `root` is its top folder.

use std::error::Error;
use std::path::{Path, PathBuf};

use tfcase_validator::Code;

use crate::corpus::{Corpus, atomic, case};
use crate::output::explain;

type Found<T> = Result<Vec<T>, Box<dyn Error + Send + Sync>>;

/// The snapshots and records that have no case.
pub fn orphans(root: &Path) -> Found<PathBuf> {
    Ok(Corpus::open(root)?.orphans()?)
}

/// The codes for which `tfcase explain` would find no example.
pub fn codes_without_a_case(root: &Path) -> Found<&'static str> {
    let examples = explain::examples(&Corpus::open(root)?)?;
    Ok(Code::all().map(Code::name).filter(|code| !examples.contains_key(*code)).collect())
}

/// The generated files that are out of date. With `refresh` they are rewritten.
pub fn stale_files(root: &Path, refresh: bool) -> Found<PathBuf> {
    let corpus = Corpus::open(root)?;
    let examples = serde_json::to_string_pretty(&explain::examples(&corpus)?)? + "\n";
    let mut stale = Vec::new();
    for (path, text) in [
        ("case.schema.json", case::json_schema()),
        ("harness/src/output/explain/examples.json", examples),
        ("docs/cases.md", crate::catalogue::page(&corpus)?),
    ] {
        let path = corpus.path(path);
        if !std::fs::read_to_string(&path).is_ok_and(|old| old.lines().eq(text.lines())) {
            if refresh {
                atomic::write(&path, text)?;
            }
            stale.push(path);
        }
    }
    Ok(stale)
}
