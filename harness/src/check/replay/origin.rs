//! When a matrix was run, on which checkout, and with which of the user's own providers.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::time::SystemTime;

use chrono::{DateTime, SecondsFormat, Utc};
use serde::{Deserialize, Serialize};

use crate::corpus::Corpus;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Origin {
    /// RFC 3339 in UTC, so that the later text is the later time.
    pub date: Option<String>,
    /// None outside git, and several if the parts of a merged report came from different ones.
    pub commits: BTreeSet<String>,
    /// The way from the top of the repository to the corpus, if they differ.
    pub corpus: Option<String>,
    /// The program of each `--dev-provider`. This and the mirror start at the top of the repository, if they are in it.
    pub dev_providers: BTreeMap<String, String>,
    pub provider_mirror: Option<String>,
}

impl Origin {
    pub(super) fn now(corpus: &Corpus) -> Self {
        let git = Command::new("git").args(["rev-parse", "--verify", "HEAD"]).current_dir(corpus.root()).output();
        let commit = git.ok().filter(|git| git.status.success()).and_then(|git| String::from_utf8(git.stdout).ok());
        let folder = corpus.in_repository(corpus.root());
        Self {
            date: Some(DateTime::<Utc>::from(SystemTime::now()).to_rfc3339_opts(SecondsFormat::Secs, true)),
            commits: commit.iter().map(|commit| commit.trim().into()).collect(),
            corpus: (!folder.is_empty()).then(|| folder.trim_end_matches('/').into()),
            ..Self::default()
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.date = self.date.take().max(other.date);
        self.commits.extend(other.commits);
        self.corpus = self.corpus.take().or(other.corpus);
        self.dev_providers.extend(other.dev_providers);
        self.provider_mirror = self.provider_mirror.take().or(other.provider_mirror);
    }
}
