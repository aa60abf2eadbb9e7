//! Real releases of Terraform and OpenTofu as engines.
//!
//! Cases come from strangers. Each runs in a folder of its own, inherits no environment, sees only pinned providers,
//! and is given to nothing but `init` and `validate`, or to a plan that can reach nothing: see [`plan`].

mod attempt;
mod blocks;
mod cache;
mod installed;
mod output;
mod plan;
mod plugins;
mod process;
#[cfg_attr(not(unix), path = "serve/none.rs")]
mod serve;
mod skip;
mod store;
mod survey;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use installed::{ALL, InstalledReleases, Settings};
pub(crate) use plan::is_mocked;
pub(crate) use process::uninterrupted;
pub(crate) use skip::SkipRule;
pub(crate) use store::{InstallError, Package, Store};
use tfcase_validator::internal::Version;

use super::Engine;
use crate::corpus::Fingerprint;
use crate::corpus::case::Input;
use crate::corpus::release_id::{ProviderName, ProviderSet, ReleaseId};
use crate::engine::Outcome;
use cache::CacheEntry;
use plugins::{DEFAULT_NAMESPACE, Plugin};
use survey::Survey;

/// One release with its providers. It may not be installed.
#[derive(Clone)]
pub(crate) struct Release {
    name: String,
    id: ReleaseId,
    program: Option<PathBuf>,
    providers: ProviderSet,
    shared: Arc<installed::Shared>,
}

/// Why there is no outcome on this machine, though there could be on another. It is never cached or recorded.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NotRun {
    #[error("{0} is not installed; run `tfcase engines install {0}`")]
    Release(ReleaseId),
    #[error("provider {name} {version} is not installed; run `tfcase engines install {release}`")]
    Provider { name: ProviderName, version: Version, release: Box<ReleaseId> },
    #[error("provider {0} {1} is not in the mirror")]
    NotMirrored(ProviderName, Version),
    #[error("a plan with mocks needs Unix, and providers that are not zipped, to keep them from being configured")]
    NoRelay,
    #[error("{0}")]
    Broken(String),
}

impl From<io::Error> for NotRun {
    fn from(error: io::Error) -> Self {
        Self::Broken(format!("cannot run it: {error}"))
    }
}

/// The providers that a case may use.
struct AvailableProviders {
    all: Vec<Plugin>,
    /// Those that it seems to use.
    named: Vec<Plugin>,
}

impl Release {
    /// What its results are recorded under, also when it was named by a path.
    pub(crate) fn id(&self) -> &ReleaseId {
        &self.id
    }

    pub(crate) fn program(&self) -> Result<&Path, NotRun> {
        self.program.as_deref().ok_or_else(|| NotRun::Release(self.id.clone()))
    }

    /// The same program with one provider at another version.
    pub(crate) fn with_provider(&self, name: &ProviderName, version: &Version) -> Self {
        let mut release = self.clone();
        release.name = format!("{}+{name}@{version}", self.name);
        release.id.providers.insert(name.clone(), version.clone());
        release
    }

    /// The providers that an input uses on this release, installed or not.
    pub(crate) fn providers_for(&self, input: &Input) -> ProviderSet {
        let survey = Survey::of(input);
        let mut versions = self.versions(input);
        versions.retain(|name, _| survey.names(name));
        versions
    }

    /// From the weakest to the strongest: the release's set (or the newest in the user's mirror), the case's pins,
    /// and the versions in the release's name.
    fn versions(&self, input: &Input) -> ProviderSet {
        let mut versions = match &self.shared.mirror {
            None => self.providers.clone(),
            Some(mirror) => {
                let listed = mirror.iter().filter(|plugin| self.providers.get(&plugin.name) == Some(&plugin.version));
                mirror.iter().chain(listed).map(|plugin| (plugin.name.clone(), plugin.version.clone())).collect()
            }
        };
        versions.extend(pins(input));
        versions.extend(self.id.providers.clone());
        versions
    }

    fn offer(&self, input: &Input, survey: &Survey<'_>) -> Result<AvailableProviders, NotRun> {
        let mut offer = AvailableProviders { all: Vec::new(), named: Vec::new() };
        for (name, version) in self.versions(input) {
            let plugin = match &self.shared.mirror {
                Some(mirror) => mirror.iter().find(|plugin| plugin.name == name && plugin.version == version).cloned(),
                None => self.shared.store.find(&Package::provider(&name, &version)).map(|path| {
                    let namespace = pinned_namespace(input, &name).unwrap_or(DEFAULT_NAMESPACE).into();
                    Plugin { name: name.clone(), version: version.clone(), namespace, host: None, path }
                }),
            };
            match (plugin, survey.names(&name)) {
                (Some(plugin), named) => {
                    offer.named.extend(named.then(|| plugin.clone()));
                    offer.all.push(plugin);
                }
                (None, false) => {}
                (None, true) if self.shared.mirror.is_some() => return Err(NotRun::NotMirrored(name, version)),
                (None, true) => return Err(NotRun::Provider { name, version, release: Box::new(self.id.clone()) }),
            }
        }
        Ok(offer)
    }

    fn cache_entry(&self, input: &Input, offer: &AvailableProviders) -> Result<CacheEntry, NotRun> {
        let mut key = Fingerprint::default();
        key.add_program(self.program()?)?;
        for plugin in &offer.all {
            key.add(&plugin.namespace);
            key.add_program(&plugin.path)?;
        }
        for (path, bytes) in input.all_files() {
            key.add(path);
            key.add(bytes);
        }
        input.add_plan_to(&mut key);
        Ok(CacheEntry::new(&self.shared.cache, key))
    }

    /// What the release says about an input, from the cache if it is there.
    pub(crate) fn replay(&self, input: &Input) -> Result<Outcome, NotRun> {
        self.replay_with(input, self.shared.settings.cache)
    }

    /// Runs the release, whatever the cache holds.
    pub(crate) fn replay_afresh(&self, input: &Input) -> Result<Outcome, NotRun> {
        self.replay_with(input, false)
    }

    fn replay_with(&self, input: &Input, read_cache: bool) -> Result<Outcome, NotRun> {
        self.program()?;
        // Before the cache, which may hold a result from before the rule.
        if let Some(rule) = SkipRule::find(&self.id, input) {
            return Ok(Outcome::Unavailable(rule.reason().into()));
        }
        let survey = Survey::of(input);
        let offer = self.offer(input, &survey)?;
        if read_cache && let Some(outcome) = self.cache_entry(input, &offer)?.read() {
            return Ok(outcome);
        }
        let outcome = attempt::run(self, input, &survey, &offer)?;
        if self.shared.settings.cache && outcome != Outcome::TimedOut {
            self.cache_entry(input, &offer)?.write(&outcome);
        }
        Ok(outcome)
    }
}

impl Engine for Release {
    fn name(&self) -> &str {
        &self.name
    }

    fn release(&self) -> Option<&ReleaseId> {
        Some(&self.id)
    }

    fn run(&self, input: &Input) -> Outcome {
        self.replay(input).unwrap_or_else(|why| Outcome::Unavailable(why.to_string()))
    }
}

/// The providers that a case pins. One that is badly named is the built-in validator's to report.
pub(crate) fn pins(input: &Input) -> impl Iterator<Item = (ProviderName, Version)> {
    input
        .schema
        .providers
        .iter()
        .filter_map(|(name, version)| Some((name.parse().ok()?, Version::parse_whole(version).ok()?)))
}

/// `vmware`, if the case pins `vmware/vsphere`.
fn pinned_namespace<'a>(input: &'a Input, name: &ProviderName) -> Option<&'a str> {
    input.schema.providers.keys().find_map(|source| {
        let namespace = source.strip_suffix(name.as_str())?.strip_suffix('/')?.rsplit('/').next()?;
        namespace.parse::<ProviderName>().is_ok().then_some(namespace)
    })
}
