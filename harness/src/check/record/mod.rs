//! `expected/<id>.engines.yaml`: what each real release said about a case.

pub(crate) mod agreement;
mod answer;
pub(crate) mod intent;
mod mismatch;
mod stored_diagnostics;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

pub use answer::Answer;
pub(crate) use answer::Change;
pub(crate) use mismatch::RecordMismatch;
use serde::{Deserialize, Serialize};

use crate::corpus::case::Stage;
use crate::corpus::release_id::{self, BadName, ProviderSet, ReleaseId};
use crate::corpus::{Corpus, Fingerprint, LoadedCase, RECORD, atomic, read_at_most, yaml};
#[cfg(feature = "cli")]
use crate::engine::release;

const HEADING: &str = "# What real releases said. Written by `tfcase bless --engine`.\n";

/// The answers of releases to one version of one case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The hash of what the releases were given.
    pub(super) input: String,
    pub stage: Stage,
    pub results: Entries,
    /// The same for the case with `fixed` laid over it, which only the reference release is asked about.
    pub fixed: Entries,
}

pub type Entries = BTreeMap<ReleaseId, Entry>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Those that the case uses.
    pub providers: ProviderSet,
    /// Whether the plan was made by `terraform test`, with mocks.
    pub mocked: bool,
    pub answer: Answer,
}

/// What a corpus holds for a case.
#[derive(Debug)]
pub enum Recorded {
    Nothing,
    /// The case has changed since.
    Stale(Record),
    Fresh(Record),
}

#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {why}; remove it, and record the case again", path.display())]
pub struct UnreadableRecord {
    path: PathBuf,
    why: String,
}

impl Recorded {
    pub fn of(corpus: &Corpus, loaded: &LoadedCase) -> Result<Self, UnreadableRecord> {
        let path = corpus.expected_path(&loaded.file.id, RECORD);
        let record = match corpus.confine(&path).and_then(|()| read_text(&path)) {
            Ok(text) => Record::parse(&text),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::Nothing),
            Err(error) => Err(error.to_string()),
        };
        let record = record.map_err(|why| UnreadableRecord { path, why })?;
        Ok(if record.input == input_hash(loaded) { Self::Fresh(record) } else { Self::Stale(record) })
    }

    pub fn fresh(&self) -> Option<&Record> {
        match self {
            Self::Fresh(record) => Some(record),
            _ => None,
        }
    }
}

pub(super) fn read_text(path: &Path) -> io::Result<String> {
    String::from_utf8(read_at_most(path, yaml::MAX_BYTES)?).map_err(io::Error::other)
}

/// Changes a case's record, which starts empty if it was stale, and gives its path if that changed anything.
///
/// Runs that record different releases at once take turns by a lock in `cache`, so that neither undoes the other.
#[cfg(feature = "cli")]
pub(crate) fn update(
    corpus: &Corpus,
    loaded: &LoadedCase,
    cache: &Path,
    change: impl FnOnce(&mut Record),
) -> io::Result<Option<PathBuf>> {
    std::fs::create_dir_all(cache)?;
    let lock = std::fs::File::create(cache.join("records.lock"))?;
    lock.lock()?;
    let before = match Recorded::of(corpus, loaded).map_err(io::Error::other)? {
        Recorded::Fresh(record) => record,
        _ => Record { input: input_hash(loaded), stage: loaded.input.stage, ..Record::default() },
    };
    let mut record = before.clone();
    change(&mut record);
    if record == before {
        return Ok(None);
    }
    let path = corpus.expected_path(&loaded.file.id, RECORD);
    release::uninterrupted(|| atomic::write(&path, record.to_text())).map(|()| Some(path))
}

/// Covers all that a release is given, and not the title or `expect`. It is stored, so its recipe never changes.
pub(super) fn input_hash(loaded: &LoadedCase) -> String {
    let mut hash = Fingerprint::default();
    // A checkout may have changed the line ends of the files that a case includes.
    let unix = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    for (path, bytes) in loaded.input.all_files() {
        ["file", path, &unix(bytes)].into_iter().for_each(|field| hash.add(field));
    }
    for (path, text) in &loaded.case.fixed {
        let (kind, text) = text.as_ref().map_or(("removed", String::new()), |text| ("fixed", unix(text.as_bytes())));
        [kind, path, &text].into_iter().for_each(|field| hash.add(field));
    }
    for (name, version) in &loaded.input.schema.providers {
        ["pin", name, version].into_iter().for_each(|field| hash.add(field));
    }
    if loaded.input.schema.inline.is_some() {
        hash.add("inline");
    }
    loaded.input.add_plan_to(&mut hash);
    hash.finish()
}

/// `aws 6.46.0, tls 4.3.0`.
pub(crate) fn provider_list(providers: &ProviderSet) -> String {
    providers.iter().map(|(name, version)| format!("{name} {version}")).collect::<Vec<_>>().join(", ")
}

/// The file. Fields that a later release adds are passed over.
#[derive(Serialize, Deserialize)]
struct Stored {
    input: String,
    #[serde(default, skip_serializing_if = "Stage::is_validate")]
    stage: Stage,
    results: Vec<Group>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fixed: Vec<Group>,
}

/// The releases that said the same, each written `terraform@1.15.5 with aws 6.46.0`.
#[derive(Serialize, Deserialize)]
struct Group {
    releases: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    mocked: bool,
    #[serde(flatten)]
    answer: Answer,
}

impl Record {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let Stored { input, stage, results, fixed } = yaml::parse(text).map_err(|error| error.to_string())?;
        let entries = |groups: &[Group]| ungrouped(groups).map_err(|error| error.to_string());
        Ok(Self { input, stage, results: entries(&results)?, fixed: entries(&fixed)? })
    }

    fn to_text(&self) -> String {
        let stored = Stored {
            input: self.input.clone(),
            stage: self.stage,
            results: grouped(&self.results),
            fixed: grouped(&self.fixed),
        };
        format!("{HEADING}{}", yaml::to_string(&stored))
    }
}

fn grouped(entries: &Entries) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for (id, Entry { providers, mocked, answer }) in entries {
        let name =
            if providers.is_empty() { id.to_string() } else { format!("{id} with {}", provider_list(providers)) };
        match groups.iter_mut().find(|group| group.answer == *answer && group.mocked == *mocked) {
            Some(group) => group.releases.push(name),
            None => groups.push(Group { releases: vec![name], mocked: *mocked, answer: answer.clone() }),
        }
    }
    groups
}

fn ungrouped(groups: &[Group]) -> Result<Entries, BadName> {
    let entry = |name: &str, Group { mocked, answer, .. }: &Group| {
        let (id, providers) = name.split_once(" with ").unwrap_or((name, ""));
        let providers = providers
            .split_terminator(", ")
            .map(|provider| release_id::provider_at_version(&provider.replace(' ', "@")));
        Ok((
            id.parse()?,
            Entry { providers: providers.collect::<Result<_, _>>()?, mocked: *mocked, answer: answer.clone() },
        ))
    };
    groups.iter().flat_map(|group| group.releases.iter().map(|name| entry(name, group))).collect()
}
