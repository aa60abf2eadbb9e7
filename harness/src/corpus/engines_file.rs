//! `engines.yaml`: the releases of a corpus, each with its provider versions.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::release_id::{ProviderSet, ReleaseId};
use crate::corpus::suggest::did_you_mean;
use crate::corpus::yaml::{self, Step};
use crate::corpus::{Corpus, read_at_most};

/// What a corpus without the file gets.
const DEFAULT: &str = include_str!("default_engines.yaml");

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "`reference`, `releases` and `providers`")]
pub(crate) struct EnginesFile {
    /// The release whose recorded verdicts the built-in validator must share.
    pub reference: ReleaseId,
    /// The name of each release's set of providers.
    releases: BTreeMap<ReleaseId, String>,
    providers: BTreeMap<String, ProviderSet>,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}:{}: {}", path.display(), error.line, error.message)]
pub(crate) struct EnginesFileError {
    path: PathBuf,
    error: yaml::Error,
}

impl Default for EnginesFile {
    fn default() -> Self {
        Self::parse(DEFAULT).expect("a test reads the default list")
    }
}

impl EnginesFile {
    pub(crate) fn of(corpus: &Corpus) -> Result<Self, EnginesFileError> {
        Self::read(&corpus.path("engines.yaml"))
    }

    fn read(path: &Path) -> Result<Self, EnginesFileError> {
        let text =
            read_at_most(path, yaml::MAX_BYTES).and_then(|bytes| String::from_utf8(bytes).map_err(io::Error::other));
        match text {
            Ok(text) => Self::parse(&text),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(yaml::Error { line: 1, message: error.to_string() }),
        }
        .map_err(|error| EnginesFileError { path: path.into(), error })
    }

    fn parse(text: &str) -> Result<Self, yaml::Error> {
        let engines_file: Self = yaml::parse(text)?;
        let error_at = |at: &[Step<'_>], message| yaml::Error { line: yaml::line_of(text, at).unwrap_or(1), message };
        if let Some((id, set)) =
            engines_file.releases.iter().find(|(_, set)| !engines_file.providers.contains_key(*set))
        {
            let message = format!("`providers` has no set `{set}`{}", did_you_mean(set, engines_file.providers.keys()));
            return Err(error_at(&[Step::Key("releases"), Step::Key(&id.to_string())], message));
        }
        if !engines_file.releases.contains_key(&engines_file.reference) {
            return Err(error_at(
                &[Step::Key("reference")],
                format!("`releases` does not list {}", engines_file.reference),
            ));
        }
        Ok(engines_file)
    }

    /// By product, the oldest first.
    pub(crate) fn releases(&self) -> impl Iterator<Item = &ReleaseId> {
        self.releases.keys()
    }

    /// A release that is not listed takes the set of the nearest one: the latest before it, or else the oldest.
    pub(crate) fn providers(&self, id: &ReleaseId) -> ProviderSet {
        let related = self.releases.keys().any(|listed| listed.product == id.product);
        let family = || self.releases.iter().filter(|(listed, _)| !related || listed.product == id.product);
        let nearest = family().rfind(|(listed, _)| *listed <= id).or_else(|| family().next());
        let mut set = nearest.and_then(|(_, set)| self.providers.get(set)).cloned().unwrap_or_default();
        set.extend(id.providers.clone());
        set
    }
}

#[cfg(test)]
mod tests {
    use super::{DEFAULT, EnginesFile};

    #[test]
    fn an_unlisted_release_takes_the_providers_of_the_nearest() {
        let aws =
            |id: &str| EnginesFile::default().providers(&id.parse().unwrap())[&"aws".parse().unwrap()].to_string();
        assert_eq!(aws("terraform@0.10.8"), "1.60.0");
        assert_eq!(aws("terraform@0.12.40"), "2.30.0");
        assert_eq!(aws("opentofu@1.6.0"), "6.46.0");
        assert_eq!(aws("terraform@1.15.5+aws@5.100.0"), "5.100.0");
    }

    #[test]
    fn a_misspelt_set_is_shown_with_its_line() {
        let error = EnginesFile::parse(&DEFAULT.replace("1.5.7: current", "1.5.7: curent")).unwrap_err();
        assert_eq!(DEFAULT.lines().nth(error.line - 1), Some("  terraform@1.5.7: current"));
        assert!(error.message.contains("`current`"), "{error}");
    }

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        assert_eq!(
            EnginesFile::parse(&format!("\u{feff}{}", DEFAULT.replace('\n', "\r\n"))),
            Ok(EnginesFile::default())
        );
    }
}
