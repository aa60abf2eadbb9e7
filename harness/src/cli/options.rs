//! Arguments that several commands share.

use std::path::PathBuf;

use crate::corpus::{Corpus, CorpusError, Selection, Shard};

#[derive(Debug, clap::Args)]
pub(super) struct CorpusOption {
    /// The folder that holds cases/ and expected/ [default: the nearest, here or above]
    #[arg(long, value_name = "DIR", global = true)]
    pub corpus: Option<PathBuf>,
}

impl CorpusOption {
    pub(super) fn open(&self) -> Result<Corpus, CorpusError> {
        self.corpus.as_deref().map_or_else(Corpus::find, Corpus::open)
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct SelectOptions {
    /// Take only these cases: an id, a part of one, a path, or tag:WORD
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Take the cases that have this tag; the same as the filter tag:WORD
    #[arg(long = "tag", value_name = "WORD")]
    tags: Vec<String>,
    /// Split the cases into N parts and take the Kth
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
}

impl SelectOptions {
    pub(super) fn selection(&self) -> Selection {
        let tags = self.tags.iter().map(|tag| format!("tag:{tag}"));
        Selection { filters: self.filters.iter().cloned().chain(tags).collect(), shard: self.shard }
    }
}

/// How a command that tells of one case prints it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum TextFormat {
    /// For a terminal
    #[default]
    Text,
    /// As --json
    Json,
    /// For a comment on an issue
    Markdown,
}
