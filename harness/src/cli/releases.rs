//! The arguments that choose real releases and say how they are run.

use std::borrow::Borrow;
use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

use tfcase_validator::internal::Version;

use crate::check::replay::{Columns, Origin};
use crate::corpus::case::Input;
use crate::corpus::release_id::{self, BadName, ProviderName};
use crate::corpus::suggest::did_you_mean;
use crate::corpus::{CaseFile, Corpus, EnginesFile, Selection};
use crate::engine::release::{ALL, DevProvider, InstalledReleases, Settings, used_as};
use crate::output::DEV_PROVIDER_FLAG;

#[derive(Debug, clap::Args)]
pub(super) struct ReleaseOptions {
    /// Run everything afresh, and keep no result
    #[arg(long)]
    no_cache: bool,
    /// Run `init` for each case, and let the release start its own providers: slow, and implies --no-cache
    #[arg(long)]
    no_relay: bool,
    /// How long one `init` or `validate` may take
    #[arg(long, value_name = "SECONDS", default_value_t = Settings::default().timeout.as_secs())]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
    /// Take the providers that this file-system mirror has from it
    #[arg(long, value_name = "DIR", visible_alias = "plugin-dir")]
    provider_mirror: Option<PathBuf>,
    /// Run this program as that provider, on the cases that use it, and compare it with the record
    #[arg(long = "dev-provider", value_name = "NAME=PATH", value_parser = dev_provider)]
    dev_providers: Vec<DevProvider>,
}

impl ReleaseOptions {
    pub(super) fn open(&self, corpus: &Corpus) -> Result<InstalledReleases, Box<dyn Error + Send + Sync>> {
        let timeout = Duration::from_secs(self.timeout);
        let (mirror, dev) = (self.provider_mirror.clone(), self.dev_providers.clone());
        let settings =
            Settings { cache: !self.no_cache && !self.no_relay, relay: !self.no_relay, timeout, mirror, dev };
        Ok(InstalledReleases::new(EnginesFile::of(corpus)?, settings)?)
    }

    /// Notes the flags that a rerun cannot do without.
    pub(super) fn describe(&self, origin: &mut Origin, corpus: &Corpus) {
        let programs = self.dev_providers.iter().map(|dev| (dev.name.to_string(), corpus.as_argument(&dev.program)));
        origin.dev_providers = programs.collect();
        origin.provider_mirror = self.provider_mirror.as_deref().map(|folder| corpus.as_argument(folder));
    }

    pub(super) fn has_dev_provider(&self) -> bool {
        !self.dev_providers.is_empty()
    }

    /// The flags that another command needs in order to run with the same providers.
    pub(super) fn provider_flags(&self) -> Vec<String> {
        let mirror = self.provider_mirror.iter().map(|folder| format!("--provider-mirror={}", folder.display()));
        let here = std::env::current_dir().unwrap_or_default();
        let dev = self.dev_providers.iter().map(|DevProvider { name, program }| {
            format!("{DEV_PROVIDER_FLAG}={name}={}", program.strip_prefix(&here).unwrap_or(program).display())
        });
        mirror.chain(dev).collect()
    }

    /// Fails on a build of the user's own that this input does not use.
    pub(super) fn check_used_by(&self, input: &Input) -> Result<(), String> {
        self.dev_providers.iter().try_for_each(|dev| used_provider(&dev.name, [input]).map(drop))
    }

    /// The chosen cases, less those that use no build of the user's own if there is one: they would say nothing about it.
    pub(super) fn cases(
        &self,
        corpus: &Corpus,
        selection: &Selection,
    ) -> Result<Vec<CaseFile>, Box<dyn Error + Send + Sync>> {
        let mut cases = corpus.select(selection)?;
        if self.has_dev_provider() {
            all_used(self.dev_providers.iter().map(|dev| &dev.name), corpus, selection)?;
            let uses_one = |input: &Input| self.dev_providers.iter().any(|dev| used_as(&dev.name, input).is_some());
            // A case that cannot be read is for the run to report.
            cases.retain(|file| corpus.load(file).map_or(true, |loaded| uses_one(&loaded.input)));
        }
        Ok(cases)
    }
}

fn dev_provider(text: &str) -> Result<DevProvider, String> {
    let (name, path) = text.split_once('=').ok_or("write it like aws=./terraform-provider-aws")?;
    let program = std::path::absolute(path).ok().and_then(|path| which::which(path).ok());
    let program = program.ok_or_else(|| format!("`{path}` is not a file that can be run"))?;
    Ok(DevProvider { name: name.parse().map_err(|error: BadName| error.to_string())?, program })
}

/// What a name stands for in the first of these inputs that uses it. If none does, it is most likely misspelt.
pub(super) fn used_provider(
    name: &ProviderName,
    inputs: impl IntoIterator<Item = impl Borrow<Input>>,
) -> Result<ProviderName, String> {
    inputs.into_iter().find_map(|input| used_as(name, input.borrow())).ok_or_else(|| {
        let usual = EnginesFile::default();
        let known = usual.providers(&usual.reference).into_keys().filter(|known| known != name);
        let suggestion = did_you_mean(&name.to_string(), known.map(String::from));
        format!("no chosen case uses a provider `{name}`{suggestion}")
    })
}

/// In any shard.
fn all_used<'a>(
    names: impl Iterator<Item = &'a ProviderName>,
    corpus: &Corpus,
    selection: &Selection,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    for name in names {
        let cases = corpus.select(&Selection { filters: selection.filters.clone(), shard: None })?;
        used_provider(name, cases.iter().filter_map(|file| Some(corpus.load(file).ok()?.input)))?;
    }
    Ok(())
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

    pub(super) fn columns(
        &self,
        installed: &InstalledReleases,
        corpus: &Corpus,
        selection: &Selection,
    ) -> Result<Columns, Box<dyn Error + Send + Sync>> {
        all_used(self.providers.iter().map(|(name, _)| name), corpus, selection)?;
        let mut seen = std::collections::BTreeSet::new();
        if let Some((name, version)) = self.providers.iter().find(|provider| !seen.insert(*provider)) {
            return Err(format!("--provider {name}@{version} is given twice, and would be compared with itself").into());
        }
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
