//! A corpus on disk: where its cases and their snapshots are.

pub(crate) mod atomic;
pub(crate) mod cache;
pub(crate) mod case;
pub(crate) mod disk;
mod engines_file;
mod fingerprint;
pub(crate) mod provider_name;
pub(crate) mod release_id;
mod repository;
pub(crate) mod schemas;
mod select;
#[cfg(feature = "cli")]
pub(crate) mod settings;
pub(crate) mod suggest;
mod walk;
pub(crate) mod yaml;

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) use engines_file::EnginesFile;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use select::{Selection, Shard};
pub(crate) use walk::slashed;

use self::case::{Case, CaseId, Input};
use self::suggest::did_you_mean;
use self::yaml::Step;
use repository::Repository;

/// The ending of the built-in validator's snapshot of a case.
pub(crate) const SNAPSHOT: &str = ".txt";
/// The ending of the record of what real releases said about a case.
pub(crate) const RECORD: &str = ".engines.yaml";

/// The folder that holds `cases/` and `expected/`.
#[derive(Debug)]
pub struct Corpus {
    root: PathBuf,
    repository: Repository,
}

/// Why the corpus as a whole cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum CorpusError {
    #[error("no `cases` folder here or above; name the corpus with --corpus DIR, or start one with `tfcase init`")]
    NotFound,
    #[error("{0} has no `cases` folder; name the folder that holds it, or start a corpus with `tfcase init`")]
    NotACorpus(PathBuf),
    #[error("cannot read the corpus: {0}")]
    Unreadable(String),
    #[error("{0} and {1} are the same case; rename or remove one")]
    Twice(PathBuf, PathBuf),
    #[error("no case matches `{filter}`{suggestion}")]
    NoMatch { filter: String, suggestion: String },
    #[error("{0} holds no case; a case is a .yaml or .yml file")]
    Empty(PathBuf),
    #[error("{0} is not a case: a case is a .yaml or .yml file under a folder named `cases`")]
    NotACase(PathBuf),
}

/// A case that has been found, but not read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CaseFile {
    pub id: CaseId,
    pub path: PathBuf,
}

/// A case that is ready to run.
#[derive(Clone, Debug)]
pub struct LoadedCase {
    pub file: CaseFile,
    /// The file as it is on disk.
    pub text: String,
    pub case: Case,
    pub input: Input,
}

/// Why one case cannot be run, or the settings cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
pub struct LoadError {
    pub path: PathBuf,
    pub line: usize,
    pub message: String,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.path.display(), self.line, self.message)
    }
}

impl Corpus {
    /// The corpus in this folder. Every path that it gives starts with `root` as given, unless that is `.`.
    pub fn open(root: &Path) -> Result<Self, CorpusError> {
        if !root.join("cases").is_dir() {
            return Err(CorpusError::NotACorpus(root.into()));
        }
        let root = if root.as_os_str().is_empty() { Path::new(".") } else { root };
        let repository = Repository::around(root).map_err(|error| CorpusError::Unreadable(error.to_string()))?;
        Ok(Self { root: root.into(), repository })
    }

    /// The nearest corpus in the current folder or above it.
    pub(crate) fn find() -> Result<Self, CorpusError> {
        let here = std::env::current_dir().map_err(|error| CorpusError::Unreadable(error.to_string()))?;
        let up = here.ancestors().position(|folder| folder.join("cases").is_dir()).ok_or(CorpusError::NotFound)?;
        Self::open(&std::iter::repeat_n("..", up).collect::<PathBuf>())
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// The top of the repository around it.
    #[cfg(feature = "cli")]
    pub(crate) fn repository(&self) -> &Path {
        self.repository.top()
    }

    /// A file or folder of the corpus, such as `engines.yaml`.
    pub fn path(&self, inner: &str) -> PathBuf {
        if self.root == Path::new(".") { inner.into() } else { self.root.join(inner) }
    }

    /// Fails if a link takes a path of the corpus, which need not exist yet, to what a case may not read.
    pub(crate) fn confine(&self, path: &Path) -> io::Result<()> {
        match path.ancestors().find_map(|part| Some((part, part.canonicalize().ok()?))) {
            Some((part, real)) if !self.repository.is_direct(part.strip_prefix(&self.root).unwrap_or(part), &real) => {
                let behind = |link| io::Error::other(format!("{} is behind {link}", path.display()));
                self.repository.check_link(&real).map_err(behind)
            }
            _ => Ok(()),
        }
    }

    /// A path of the corpus as seen from the top of its repository, which is how a forge names it.
    pub(crate) fn in_repository(&self, path: &Path) -> String {
        slashed(&self.repository.to_corpus().join(path.strip_prefix(&self.root).unwrap_or(path)))
    }

    /// Any path that exists, as a command at the top of the repository would name it.
    pub(crate) fn as_argument(&self, path: &Path) -> String {
        slashed(&Path::new(".").join(self.repository.way_to(path)))
    }

    /// Where a new case with this id goes.
    pub(crate) fn new_case(&self, id: CaseId) -> CaseFile {
        CaseFile { path: self.path(&format!("cases/{id}.yaml")), id }
    }

    /// A case's file under `expected/`; the ending is [`SNAPSHOT`] or [`RECORD`].
    pub(crate) fn expected_path(&self, id: &CaseId, ending: &str) -> PathBuf {
        self.path(&format!("expected/{id}{ending}"))
    }

    /// The one case with this id or at this path.
    pub(crate) fn case(&self, name: &str) -> Result<CaseFile, CorpusError> {
        let (cases, id) = (self.cases()?, self.as_id(name));
        cases.iter().find(|file| file.id.as_str() == id).cloned().ok_or_else(|| CorpusError::NoMatch {
            filter: name.into(),
            suggestion: did_you_mean(&id, cases.iter().map(|file| file.id.as_str())),
        })
    }

    /// Reads a case, and the files that it takes from the repository.
    pub fn load(&self, file: &CaseFile) -> Result<LoadedCase, LoadError> {
        let error_at = |line, message| LoadError { path: file.path.clone(), line, message };
        self.confine(&file.path).map_err(|error| error_at(1, error.to_string()))?;
        let (text, case) = file.read()?;
        let input = self
            .repository
            .input(&case)
            .map_err(|(field, message)| error_at(yaml::line_of(&text, &field).unwrap_or(1), message))?;
        Ok(LoadedCase { file: file.clone(), text, case, input })
    }
}

impl CaseFile {
    /// The text, and the case that it holds.
    fn read(&self) -> Result<(String, Case), LoadError> {
        let text = read_text(&self.path)?;
        let case = Case::parse(&text).map_err(|error| LoadError {
            path: self.path.clone(),
            line: error.line,
            message: error.message,
        })?;
        Ok((text, case))
    }
}

impl LoadedCase {
    /// The line of the case file on which a field is written, or 1.
    pub(crate) fn line_of(&self, field: &[Step<'_>]) -> usize {
        yaml::line_of(&self.text, field).unwrap_or(1)
    }
}

/// The text of a YAML file that a person wrote.
fn read_text(path: &Path) -> Result<String, LoadError> {
    let error_at = |line, message| LoadError { path: path.into(), line, message };
    let bytes = read_at_most(path, yaml::MAX_BYTES).map_err(|error| error_at(1, error.to_string()))?;
    String::from_utf8(bytes).map_err(|error| {
        let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        error_at(before.split(|byte| *byte == b'\n').count(), "the file is not UTF-8; save it as UTF-8".into())
    })
}

/// The bytes of an ordinary file, unless it is larger than a limit, which is a whole number of MiB.
pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let metadata = std::fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.len() > limit as u64 {
        let message = format!("the file is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    std::fs::File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
