//! A real folder, as the validator reads it.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use tfcase_validator::internal::{Change, TERRAGRUNT_FILE};
use tfcase_validator::{Entry, EntryKind, Files};

use crate::corpus::case::is_configuration;
use crate::corpus::{atomic, read_at_most, slashed};

/// No file is read past this size. Configuration files have a lower limit, which the validator states.
const MAX_BYTES: usize = 256 << 20;

/// The file system as seen from one folder. Like Terraform, it follows links and paths that leave the folder.
///
/// It gives a real folder to the validator of the `tfcase-validator` crate:
///
/// ```
/// use tfcase::DiskFiles;
/// use tfcase_validator::{Schemas, Validator};
///
/// # let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("main.tf"), "output \"a\" { value = var.missing }")?;
/// let files = DiskFiles::new(folder.path());
/// let report = Validator::new(&files, &Schemas::embedded()).validate(".");
/// assert_eq!(report.findings()[0].code.name(), "undeclared-variable");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct DiskFiles {
    root: PathBuf,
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
    /// The files under and around `root`, which the validator then knows as `"."`.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The real path of a file, behind any links, unless the file is read-only.
    pub(crate) fn writable(&self, path: &str) -> Option<String> {
        let real = self.root.join(path).canonicalize().ok()?;
        let is_writable = real.metadata().is_ok_and(|it| it.is_file() && !it.permissions().readonly());
        is_writable.then(|| real.into_os_string().into_string().ok())?
    }

    /// Writes changes, which are named by real path. Writes none if any of the files has changed since it was read.
    pub(crate) fn rewrite(&self, changes: &BTreeMap<String, Change>) -> io::Result<()> {
        for change in changes.values() {
            if self.read(&change.path)? != change.before {
                return Err(io::Error::other(format!("{} changed meanwhile, so nothing was fixed", change.path)));
            }
        }
        changes.iter().try_for_each(|(real, change)| atomic::rewrite(Path::new(real), &change.after))
    }

    /// Whether the root itself holds a configuration file.
    pub(crate) fn is_module(&self) -> io::Result<bool> {
        Ok(self.list(".")?.iter().any(|entry| entry.kind == EntryKind::File && is_configuration(&entry.name)))
    }

    /// Where a path leads, behind any links and detours.
    pub(crate) fn real(&self, path: &str) -> PathBuf {
        let whole = self.root.join(path);
        whole.canonicalize().unwrap_or(whole)
    }

    /// Looks through the folders below the root, but for hidden ones, links, and those that git ignores.
    pub(crate) fn search(&self) -> Result<Found, ignore::Error> {
        let mut found = Found::default();
        for entry in ignore::WalkBuilder::new(&self.root).git_global(false).build() {
            let entry = entry?;
            let folders = match &*entry.file_name().to_string_lossy() {
                TERRAGRUNT_FILE => &mut found.terragrunt_units,
                name if is_configuration(name) => &mut found.modules,
                _ => continue,
            };
            if !entry.path().is_dir() {
                let folder = entry.path().strip_prefix(&self.root).ok().and_then(Path::parent).map(slashed);
                folders.insert(folder.filter(|folder| !folder.is_empty()).unwrap_or_else(|| ".".into()));
            }
        }
        Ok(found)
    }

    /// As [`Self::search`], in the root alone.
    pub(crate) fn search_root(&self) -> io::Result<Found> {
        let here = |is_so: bool| is_so.then(|| ".".into()).into_iter().collect();
        Ok(Found { modules: here(self.is_module()?), terragrunt_units: here(self.kind(TERRAGRUNT_FILE).is_some()) })
    }
}

/// Folders, by what they hold.
#[derive(Debug, Default)]
pub(crate) struct Found {
    pub modules: BTreeSet<String>,
    pub terragrunt_units: BTreeSet<String>,
}

fn entry_kind(is_folder: bool) -> EntryKind {
    if is_folder { EntryKind::Folder } else { EntryKind::File }
}
