//! Files under `expected/` whose case is gone. Only what `bless` could have written counts as one.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use super::record::{self, Record};
use super::snapshot;
use crate::corpus::{Corpus, CorpusError, RECORD, atomic};

/// A record that has followed its case to a new name.
#[derive(Debug)]
pub(crate) struct MovedRecord {
    pub from: PathBuf,
    pub to: PathBuf,
}

pub(crate) fn find(corpus: &Corpus) -> Result<Vec<PathBuf>, CorpusError> {
    let mut paths = corpus.orphans()?;
    paths.retain(|path| !path.is_symlink() && (snapshot::is_snapshot(path) || stored_record(path).is_some()));
    Ok(paths)
}

/// Removes an orphan, unless another `bless` has been first.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// Gives each case that lacks a fresh record the one that was made of its input under another name.
///
/// A snapshot can be written again at once, but a record takes every release to make.
pub(crate) fn move_records(corpus: &Corpus) -> io::Result<Vec<MovedRecord>> {
    let orphans = find(corpus).map_err(io::Error::other)?;
    let stored = |path: &PathBuf| stored_record(path).map(|(hash, text)| (hash, (path.clone(), text)));
    let mut spare: HashMap<String, (PathBuf, String)> = orphans.iter().filter_map(stored).collect();
    if spare.is_empty() {
        return Ok(Vec::new());
    }
    let mut wanted = Vec::new();
    for loaded in corpus.cases().map_err(io::Error::other)?.iter().filter_map(|file| corpus.load(file).ok()) {
        let (path, hash) = (corpus.expected_path(&loaded.file.id, RECORD), record::input_hash(&loaded));
        match stored(&path) {
            _ if corpus.confine(&path).is_err() => continue,
            Some((recorded, _)) if recorded == hash => continue,
            // The case may have taken the name of another, which has moved on in turn.
            Some((recorded, stale)) => _ = spare.entry(recorded).or_insert(stale),
            None if path.exists() => continue,
            None => {}
        }
        wanted.push((path, hash));
    }
    // A stale record is overwritten only after the empty places are filled.
    wanted.sort_by_cached_key(|(path, _)| path.exists());
    let mut moved = Vec::new();
    for (to, hash) in wanted {
        let Some((from, text)) = spare.get(&hash) else { continue };
        atomic::write(&to, text)?;
        if orphans.binary_search(from).is_ok() {
            remove(from)?;
        }
        moved.push(MovedRecord { from: from.clone(), to });
    }
    Ok(moved)
}

/// The hash of the input and the whole text, if the file is a record.
fn stored_record(path: &Path) -> Option<(String, String)> {
    let text = record::read_text(path).ok()?;
    Some((Record::parse(&text).ok()?.input, text))
}
