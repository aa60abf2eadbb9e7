//! Reads the configuration files of a folder into a module, once.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::{Generated, Module, ValidateOptions, encoding, file_names, ignore_comment, read};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics, LinkCode};
use crate::dialect::{Dialect, Feature};
use crate::source::{EntryKind, Files, Sources, path};
use crate::syntax::{self, Body};

/// A module, or why its folder could not be listed.
type Loaded = Result<Arc<Module>, ErrorKind>;

/// A folder, and whether it is read as only a part of its module.
type Key = (String, bool);

/// The modules that have been read in one dialect. Threads that ask for the same folder wait for one reading of it.
pub(super) type Modules = Mutex<FxHashMap<Key, Arc<OnceLock<Loaded>>>>;

/// Loads modules in one dialect, and keeps them.
pub(crate) struct Loader<'a> {
    pub files: &'a dyn Files,
    pub sources: &'a Sources,
    pub dialect: Dialect,
    pub(super) modules: Arc<Modules>,
}

impl Loader<'_> {
    pub(super) fn module(&self, folder: &str) -> Loaded {
        self.module_or_part(folder, false)
    }

    pub(super) fn root(&self, folder: &str, options: &ValidateOptions) -> Loaded {
        self.module_or_part(folder, options.generated != Generated::Nothing)
    }

    /// A folder `is_part` of a module if it is run with more files than it holds.
    fn module_or_part(&self, folder: &str, is_part: bool) -> Loaded {
        let key = (folder.into(), is_part);
        let slot = self.modules.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        slot.get_or_init(|| self.read_folder(folder, is_part).map(Arc::new)).clone()
    }

    /// What is wrong with the test files of a root module.
    pub(crate) fn test_files(&self, root: &str, options: &ValidateOptions) -> Diagnostics {
        let mut reader = read::Reader::new(self.sources, self.dialect);
        let is_read = !options.skips_tests && self.dialect.has(Feature::TestFiles);
        for folder in [root.into(), path::join(root, "tests")].iter().filter(|_| is_read) {
            for (name, _) in file_names::tests(&self.file_names(folder).unwrap_or_default(), self.dialect) {
                if let Some(body) = self.parse_with_comments(&path::join(folder, name), &mut reader.out) {
                    reader.test_file(&body);
                }
            }
        }
        reader.out
    }

    /// The names of the files in a folder, in the order that Terraform reads them.
    pub(super) fn file_names(&self, folder: &str) -> Result<Vec<String>, ErrorKind> {
        let entries = self.files.list(folder).map_err(|error| error.kind())?;
        let mut names: Vec<String> =
            entries.into_iter().filter(|entry| entry.kind == EntryKind::File).map(|entry| entry.name).collect();
        names.sort();
        Ok(names)
    }

    fn read_folder(&self, folder: &str, is_part: bool) -> Result<Module, ErrorKind> {
        let names = self.file_names(folder)?;
        let mut diagnostics = Diagnostics::new();
        let mut builder = read::Builder::new(folder, self.sources, self.dialect);
        if is_part {
            builder.add_file(None, false);
        }
        let read = file_names::modules(&names, self.dialect);
        for overriding in [false, true] {
            for (name, _) in read.iter().filter(|(_, stem)| file_names::is_override(stem) == overriding) {
                builder.add_file(self.parse_with_comments(&path::join(folder, name), &mut diagnostics), overriding);
            }
        }
        let mut module = builder.finish();
        module.needs_tofu_files = file_names::need_opentofu(&names);
        if module.needs_tofu_files && self.dialect.is_chosen && !self.dialect.has(Feature::TofuFiles) {
            let unread = Diagnostic::warning(ConfigCode::Language, None)
                .summary(format!("The .tofu files in `{folder}` were not read"));
            diagnostics.push(self.dialect.lacking(Feature::TofuFiles, unread));
        }
        module.diagnostics.append(&mut diagnostics);
        Ok(module)
    }

    /// As [`Self::parse`], for a file in which a comment can silence a finding.
    pub(super) fn parse_with_comments(&self, path: &str, out: &mut Diagnostics) -> Option<Body> {
        let body = self.parse(path, out)?;
        out.extend(ignore_comment::find(&self.sources.get(body.anchor.file)));
        Some(body)
    }

    /// Parses one file; `None` where it could not be read at all, which has then been reported.
    pub(super) fn parse(&self, path: &str, out: &mut Diagnostics) -> Option<Body> {
        let bytes = match self.files.read(path) {
            Ok(bytes) => bytes,
            Err(error) => {
                let detail = format!("`{path}` cannot be read: {}.", error.kind());
                out.push(
                    Diagnostic::error(LinkCode::ModuleNotFound, None).summary("Failed to read file").detail(detail),
                );
                return None;
            }
        };
        let (text, replaced) = match String::from_utf8(bytes) {
            Ok(text) => (text, Vec::new()),
            Err(error) => {
                (String::from_utf8_lossy(error.as_bytes()).into_owned(), encoding::replaced_offsets(error.as_bytes()))
            }
        };
        let file = self.sources.add(path.into(), text);
        let reported = out.len();
        let body = syntax::parse(&file, out);
        let Some(&first) = replaced.first().filter(|_| file.text.len() <= syntax::MAX_FILE_BYTES) else {
            return Some(body);
        };
        // A file in UTF-16 is all syntax errors, and they have one cause.
        if out.len() > reported {
            out.truncate(reported);
            out.push(encoding::not_utf8(&file, first));
            return None;
        }
        out.extend(encoding::in_text(&body, &replaced).map(|at| encoding::not_utf8(&file, at)));
        Some(body)
    }
}
