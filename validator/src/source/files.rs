//! The one trait through which the validator reads anything.

use std::collections::BTreeMap;
use std::io;

use super::path;

/// A tree of files.
///
/// Paths are `/`-separated and already cleaned of `.` and inner `..`; the root of the tree is `"."`.
/// A path may be absolute or start with `..`: the implementation decides whether such a file exists.
pub trait Files: Sync {
    /// The bytes of a file.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// What a folder holds, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<Entry>>;

    /// What is at a path, if anything.
    fn kind(&self, path: &str) -> Option<EntryKind>;

    /// The folder that `~` stands for at the start of a file function's path, if the tree has one.
    fn home(&self) -> Option<String> {
        None
    }
}

/// One name in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub kind: EntryKind,
}

/// Whether a name is a file or a folder, after following links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
}

/// Files held in memory. Nothing outside them can be read.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles {
    files: BTreeMap<String, Vec<u8>>,
}

impl MemoryFiles {
    /// Adds a file, replacing any at the same path.
    pub fn insert(&mut self, path: &str, content: impl Into<Vec<u8>>) {
        self.files.insert(path::join(".", path), content.into());
    }

    /// The paths under a folder, relative to it.
    fn below(&self, folder: &str) -> impl Iterator<Item = &str> {
        let prefix = if folder == "." { String::new() } else { format!("{folder}/") };
        self.files.range(prefix.clone()..).map_while(move |(path, _)| path.strip_prefix(&prefix))
    }
}

impl<P: AsRef<str>, C: Into<Vec<u8>>> FromIterator<(P, C)> for MemoryFiles {
    fn from_iter<I: IntoIterator<Item = (P, C)>>(entries: I) -> Self {
        let mut files = Self::default();
        for (path, content) in entries {
            files.insert(path.as_ref(), content);
        }
        files
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.files.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let mut entries: Vec<Entry> = self
            .below(folder)
            .map(|rest| match rest.split_once('/') {
                Some((name, _)) => Entry { name: name.into(), kind: EntryKind::Folder },
                None => Entry { name: rest.into(), kind: EntryKind::File },
            })
            .collect();
        entries.dedup();
        if entries.is_empty() && folder != "." {
            return Err(io::ErrorKind::NotFound.into());
        }
        Ok(entries)
    }

    fn kind(&self, path: &str) -> Option<EntryKind> {
        if self.files.contains_key(path) {
            return Some(EntryKind::File);
        }
        (path == "." || self.below(path).next().is_some()).then_some(EntryKind::Folder)
    }
}
