//! The arguments that choose real releases and say how they are run.

use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

use tfcase_validator::internal::Version;

use crate::check::replay::Columns;
use crate::corpus::release_id::{self, ProviderName};
use crate::corpus::{Corpus, EnginesFile};
use crate::engine::release::{ALL, InstalledReleases, Settings};

#[derive(Debug, clap::Args)]
pub(super) struct ReleaseOptions {
    /// Run everything afresh, and keep no result
    #[arg(long)]
    no_cache: bool,
    /// How long one `init` or `validate` may take
    #[arg(long, value_name = "SECONDS", default_value_t = Settings::default().timeout.as_secs())]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
    /// Take providers from this file-system mirror, and not from the installed ones
    #[arg(long, value_name = "DIR", visible_alias = "plugin-dir")]
    provider_mirror: Option<PathBuf>,
}

impl ReleaseOptions {
    pub(super) fn open(&self, corpus: &Corpus) -> Result<InstalledReleases, Box<dyn Error + Send + Sync>> {
        let timeout = Duration::from_secs(self.timeout);
        let settings = Settings { cache: !self.no_cache, timeout, mirror: self.provider_mirror.clone() };
        Ok(InstalledReleases::new(EnginesFile::of(corpus)?, settings)?)
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct ReleaseChoice {
    /// terraform@VERSION, opentofu@VERSION, or a program by its path or on PATH [default: all in engines.yaml]
    #[arg(long = "engine", value_name = "NAME")]
    engines: Vec<String>,
    /// Compare versions of a provider with the first one given, on the reference release or on each --engine
    #[arg(long = "provider", value_name = "NAME@VERSION", value_parser = release_id::provider_at_version)]
    providers: Vec<(ProviderName, Version)>,
}

impl ReleaseChoice {
    pub(super) fn is_given(&self) -> bool {
        !self.engines.is_empty() || !self.providers.is_empty()
    }

    pub(super) fn columns(&self, installed: &InstalledReleases) -> Result<Columns, Box<dyn Error + Send + Sync>> {
        let releases = match (&self.engines[..], &self.providers[..]) {
            (_, [_]) => {
                return Err("give --provider twice or more, as in --provider aws@5.100.0 --provider aws@6.46.0".into());
            }
            ([], []) => installed.releases(&[ALL])?,
            ([], _) => vec![installed.packaged(&installed.engines_file.reference)],
            (names, _) => installed.releases(names)?,
        };
        Ok(match &self.providers[..] {
            [] => Columns::Recorded { releases, reference: installed.engines_file.reference.clone() },
            providers => Columns::upgrade(&releases, providers),
        })
    }
}
