//! A real folder, as the validator reads it.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use tfcase_validator::{Entry, EntryKind, Files};

use crate::corpus::case::is_configuration;
use crate::corpus::{read_at_most, slashed};

/// No file is read past this size. Configuration files have a lower limit, which the validator states.
const MAX_BYTES: usize = 256 << 20;

/// The file system as seen from one folder. Like Terraform, it follows links and paths that leave the folder.
pub(crate) struct DiskFiles {
    pub root: PathBuf,
}

impl Files for DiskFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        read_at_most(&self.root.join(path), MAX_BYTES)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let entries = std::fs::read_dir(self.root.join(folder))?.map(|entry| {
            let entry = entry?;
            let kind = entry.file_type()?;
            let is_folder = kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
            Ok(Entry { name: entry.file_name().to_string_lossy().into_owned(), kind: entry_kind(is_folder) })
        });
        entries.collect()
    }

    fn kind(&self, path: &str) -> Option<EntryKind> {
        Some(entry_kind(self.root.join(path).metadata().ok()?.is_dir()))
    }

    fn home(&self) -> Option<String> {
        Some(std::env::home_dir()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
    }
}

impl DiskFiles {
    /// Whether the root itself holds a configuration file.
    pub(crate) fn is_module(&self) -> io::Result<bool> {
        Ok(self.list(".")?.iter().any(|entry| entry.kind == EntryKind::File && is_configuration(&entry.name)))
    }

    /// Every folder that holds a configuration file, but for hidden ones, links, and those that git ignores.
    pub(crate) fn modules(&self) -> Result<BTreeSet<String>, ignore::Error> {
        let mut folders = BTreeSet::new();
        for entry in ignore::WalkBuilder::new(&self.root).git_global(false).build() {
            let entry = entry?;
            if is_configuration(&entry.file_name().to_string_lossy()) && !entry.path().is_dir() {
                let folder = entry.path().strip_prefix(&self.root).ok().and_then(Path::parent).map(slashed);
                folders.insert(folder.filter(|folder| !folder.is_empty()).unwrap_or_else(|| ".".into()));
            }
        }
        Ok(folders)
    }
}

fn entry_kind(is_folder: bool) -> EntryKind {
    if is_folder { EntryKind::Folder } else { EntryKind::File }
}
