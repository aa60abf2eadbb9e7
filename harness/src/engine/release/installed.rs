//! Turns what `--engine` says into releases that are ready to run, and holds what they share.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tfcase_validator::internal::Version;

use super::identify::identify;
use super::plugins::{self, Plugin};
use super::serve::Pool;
use super::{DevProvider, Package, Release, Store};
use crate::corpus::EnginesFile;
use crate::corpus::release_id::{BadName, Product, ProviderName, ReleaseId};

/// The engine that stands for every release in `engines.yaml`.
pub(crate) const ALL: &str = "all";

/// How releases are run.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// Whether results are taken from the cache and put there.
    pub cache: bool,
    /// Whether providers are started once for all cases, and not by each release.
    pub relay: bool,
    /// How long one `init` or `validate` may take.
    pub timeout: Duration,
    /// The user's own providers, beside the installed ones.
    pub mirror: Option<PathBuf>,
    pub dev: Vec<DevProvider>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { cache: true, relay: true, timeout: Duration::from_secs(60), mirror: None, dev: Vec::new() }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReleaseError {
    #[error(transparent)]
    Name(#[from] BadName),
    #[error(
        "`{0}` is no engine: give builtin, all, terraform@VERSION, opentofu@VERSION, or the path of such a program"
    )]
    NoSuchProgram(String),
    #[error("{} did not answer `version` as terraform or tofu does: {why}", path.display())]
    NotARelease { path: PathBuf, why: String },
    #[error("cannot read the provider mirror {}: {error}", path.display())]
    Mirror { path: PathBuf, error: io::Error },
    #[error(transparent)]
    NoCache(io::Error),
}

/// What the releases of one run share. The last release to be dropped stops the providers.
pub(super) struct Shared {
    pub settings: Settings,
    pub cache: PathBuf,
    pub store: Store,
    pub mirror: Option<Vec<Plugin>>,
    pub pool: Pool,
}

impl Shared {
    fn mirrored(&self, name: &ProviderName, version: &Version) -> Option<&Path> {
        let mut plugins = self.mirror.iter().flatten();
        plugins.find(|plugin| plugin.name == *name && plugin.version == *version).map(|plugin| &*plugin.path)
    }

    /// A provider's program: from the mirror, or else from the store.
    pub(super) fn provider(&self, name: &ProviderName, version: &Version) -> Option<PathBuf> {
        self.mirrored(name, version).map(PathBuf::from).or_else(|| self.store.find(&Package::provider(name, version)))
    }
}

pub(crate) struct InstalledReleases {
    pub engines_file: EnginesFile,
    shared: Arc<Shared>,
}

impl InstalledReleases {
    pub(crate) fn new(engines_file: EnginesFile, settings: Settings) -> Result<Self, ReleaseError> {
        let cache = crate::corpus::cache::folder().map_err(ReleaseError::NoCache)?;
        let read = |path: &PathBuf| {
            plugins::in_mirror(path).map_err(|error| ReleaseError::Mirror { path: path.clone(), error })
        };
        let mirror = settings.mirror.as_ref().map(read).transpose()?;
        let shared = Shared { store: Store::in_cache(&cache), cache, mirror, pool: Pool::default(), settings };
        Ok(Self { engines_file, shared: Arc::new(shared) })
    }

    pub(crate) fn store(&self) -> &Store {
        &self.shared.store
    }

    /// Whether it is installed, or in the user's mirror.
    pub(crate) fn has_provider(&self, name: &ProviderName, version: &Version) -> bool {
        self.shared.provider(name, version).is_some()
    }

    pub(super) fn mirrored(&self, name: &ProviderName, version: &Version) -> Option<&Path> {
        self.shared.mirrored(name, version)
    }

    pub(crate) fn mirrored_versions(&self, name: &ProviderName) -> Vec<Version> {
        let plugins = self.shared.mirror.iter().flatten();
        plugins.filter(|plugin| plugin.name == *name).map(|plugin| plugin.version.clone()).collect()
    }

    /// The folder for this user's programs, results and locks.
    pub(crate) fn cache(&self) -> &Path {
        &self.shared.cache
    }

    /// The releases with these names, each once, in the order given.
    pub(crate) fn releases(&self, names: &[impl AsRef<str>]) -> Result<Vec<Release>, ReleaseError> {
        let mut releases = Vec::new();
        for name in names.iter().map(AsRef::as_ref) {
            match name {
                ALL => releases.extend(self.engines_file.releases().map(|id| self.packaged(id))),
                _ => releases.push(self.release(name)?),
            }
        }
        let mut seen = BTreeSet::new();
        releases.retain(|release| seen.insert(release.name.clone()));
        Ok(releases)
    }

    /// A release by its name, its path, or the name of its program on `PATH`.
    pub(crate) fn release(&self, name: &str) -> Result<Release, ReleaseError> {
        if name.split('+').next().is_some_and(|release| release.contains('@') && !release.contains(['/', '\\'])) {
            return Ok(self.packaged(&name.parse()?));
        }
        let program = if name == Product::OpenTofu.name() { Product::OpenTofu.program() } else { name };
        let path =
            which::which(program).and_then(|path| std::path::absolute(path).or(Err(which::Error::CannotCanonicalize)));
        let path = path.map_err(|_| ReleaseError::NoSuchProgram(name.into()))?;
        let (id, path) = identify(&path, self.shared.settings.timeout)
            .map_err(|why| ReleaseError::NotARelease { path: path.clone(), why })?;
        Ok(self.assemble(name.into(), id, Some(path)))
    }

    /// A release from the store. It may not be installed.
    pub(crate) fn packaged(&self, id: &ReleaseId) -> Release {
        self.assemble(id.to_string(), id.clone(), self.store().find(&Package::release(id)))
    }

    fn assemble(&self, name: String, id: ReleaseId, program: Option<PathBuf>) -> Release {
        let (providers, is_reference) = (self.engines_file.providers(&id), id == self.engines_file.reference);
        Release { name, providers, is_reference, id, program, shared: self.shared.clone() }
    }
}
