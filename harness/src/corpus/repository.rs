//! The files that a case takes from the repository around its corpus. Nothing outside that repository is read.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::{read_at_most, slashed};
use crate::corpus::case::{Case, Input, SchemaChoice, SchemaFile, is_configuration, is_inner_path};
use crate::corpus::yaml::Step::{self, Key};

/// The most that `include`, or a schema file, may bring in.
const MAX_BYTES: usize = 128 << 20;

/// Files by their path from what was named; a lone file has the empty path.
type Tree = Arc<[(String, Arc<[u8]>)]>;

#[derive(Debug)]
pub(super) struct Repository {
    /// Paths in a case start here.
    corpus: PathBuf,
    /// The nearest folder that has `.git`, or else the corpus.
    top: PathBuf,
    /// Many cases name the same module; it is read once.
    read: Mutex<HashMap<String, Result<Tree, String>>>,
}

impl Repository {
    pub(super) fn around(corpus: &Path) -> io::Result<Self> {
        let corpus = corpus.canonicalize()?;
        let top = corpus.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&corpus).to_owned();
        Ok(Self { corpus, top, read: Mutex::default() })
    }

    /// The way from the top of the repository to the corpus.
    pub(super) fn to_corpus(&self) -> &Path {
        self.corpus.strip_prefix(&self.top).unwrap_or(Path::new(""))
    }

    /// What an engine is given for a case, or the field that is at fault.
    pub(super) fn input<'a>(&self, case: &'a Case) -> Result<Input, (Vec<Step<'a>>, String)> {
        let (mut input, mut total) = (Input::from(case.own_files()), 0);
        for (place, path) in &case.include {
            let tree = self.tree(path).map_err(|message| (vec![Key("include"), Key(place)], message))?;
            total += tree.iter().map(|(_, bytes)| bytes.len()).sum::<usize>();
            if total > MAX_BYTES {
                return Err((vec![Key("include"), Key(place)], too_much(path)));
            }
            for (inner, bytes) in tree.iter() {
                let path = match (place.as_str(), inner.as_str()) {
                    (".", "") => path.rsplit('/').next().unwrap_or(path).to_owned(),
                    (".", whole) | (whole, "") => whole.to_owned(),
                    _ => format!("{place}/{inner}"),
                };
                input.included.insert(path, bytes.clone());
            }
        }
        if case.expect.is_empty() && !input.all_files().any(|(path, _)| !path.contains('/') && is_configuration(path)) {
            let message = "the root module has no .tf file, so nothing would be checked; call a module from `config`";
            return Err((vec![Key("expect")], message.into()));
        }
        let file = case.schema.file.as_ref().map(|path| match &*self.tree(path)? {
            [(inner, json)] if inner.is_empty() => Ok(SchemaFile { path: path.clone(), json: json.clone() }),
            _ => Err(format!("`{path}` is a folder; name the output of `terraform providers schema -json`")),
        });
        input.schema = SchemaChoice {
            providers: case.schema.providers.clone(),
            inline: case.schema.inline.clone(),
            file: file.transpose().map_err(|message| (vec![Key("schema"), Key("file")], message))?,
        };
        Ok(input)
    }

    fn tree(&self, path: &str) -> Result<Tree, String> {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        read.entry(path.to_owned()).or_insert_with(|| self.read_tree(path)).clone()
    }

    fn read_tree(&self, path: &str) -> Result<Tree, String> {
        let unreadable = |error: &dyn std::fmt::Display| format!("cannot read `{path}`: {error}");
        let start = (self.corpus.join(path).canonicalize())
            .map_err(|error| unreadable(&error) + "; the path starts at the folder that holds `cases/`")?;
        if Path::new(path).has_root() || path.contains(['\\', ':']) || !self.holds(&start) {
            return Err(format!(
                "`{path}` leaves the repository; write a relative path, with `/`, to something inside {}",
                self.top.display()
            ));
        }
        // The corpus is left out, or blessing a case would change the input of that case.
        let own = ["cases", "expected", "engines.yaml", "case.schema.json"].map(|name| self.corpus.join(name));
        let mut walk = ignore::WalkBuilder::new(&start);
        walk.git_global(false).git_exclude(false).ignore(false);
        walk.filter_entry(move |entry| !own.iter().any(|own| own == entry.path()));
        let (mut files, mut bytes) = (Vec::new(), 0);
        for entry in walk.build() {
            let entry = entry.map_err(|error| unreadable(&error))?;
            let inner = slashed(entry.path().strip_prefix(&start).unwrap_or(entry.path()));
            if !entry.path().is_file() || !(inner.is_empty() || is_inner_path(&inner)) {
                continue;
            }
            if entry.path_is_symlink() && !entry.path().canonicalize().is_ok_and(|target| self.holds(&target)) {
                return Err(format!("`{inner}` in `{path}` is a link that leaves the repository"));
            }
            let content = read_at_most(entry.path(), MAX_BYTES).map_err(|error| unreadable(&error))?;
            bytes += content.len();
            if bytes > MAX_BYTES {
                return Err(too_much(path));
            }
            files.push((inner, with_line_feeds(content)));
        }
        if files.is_empty() {
            return Err(format!("`{path}` holds no file, apart from hidden ones and those that git ignores"));
        }
        Ok(files.into())
    }

    /// `.git` is not among the repository's files, and may hold a token.
    pub(super) fn holds(&self, real: &Path) -> bool {
        real.strip_prefix(&self.top).is_ok_and(|inner| !inner.iter().any(|part| part == ".git"))
    }
}

fn too_much(path: &str) -> String {
    format!("with `{path}` the case takes more than the limit of {} MiB from the repository", MAX_BYTES >> 20)
}

/// Text as git stores it, so that a checkout with CRLF line ends gives the same input.
fn with_line_feeds(content: Vec<u8>) -> Arc<[u8]> {
    match str::from_utf8(&content) {
        Ok(text) if text.contains('\r') => text.replace("\r\n", "\n").into_bytes().into(),
        _ => content.into(),
    }
}
