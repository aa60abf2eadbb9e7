//! The schemas at hand, and the choice of one for each provider.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, OnceLock};

use super::pack::{Effort, pack, read_source};
use super::{Constraints, ProviderSchema, ProviderSource, SchemaError, Unavailable, Version, document};

/// The files of `schemas/`: provider, version, whether it is a slice, and the archive. `build.rs` lists them.
static EMBEDDED: &[(&str, &str, bool, &[u8])] = include!(concat!(env!("OUT_DIR"), "/schemas.rs"));

/// Where a schema comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SchemaOrigin {
    /// Some types of an older version, built in. It is used only where exactly that version is asked for.
    Slice,
    /// Built in.
    Embedded,
    /// Stored by `tfcase schema import`.
    Imported,
    /// Given as JSON.
    Given,
}

/// One schema at hand.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[non_exhaustive]
pub struct SchemaInfo {
    /// The provider's address, such as `hashicorp/aws`.
    pub source: String,
    /// The provider's version, where it is known.
    pub version: Option<String>,
    /// Where the schema comes from.
    pub origin: SchemaOrigin,
}

type Load = dyn Fn() -> Option<Cow<'static, [u8]>> + Send + Sync;

struct Candidate {
    source: ProviderSource,
    /// Only the provider's type was given, so it stands for any address with that type.
    any_namespace: bool,
    version: Option<Version>,
    origin: SchemaOrigin,
    load: Box<Load>,
    opened: OnceLock<Option<Arc<ProviderSchema>>>,
}

impl Candidate {
    fn new(source: ProviderSource, version: Option<Version>, origin: SchemaOrigin, load: Box<Load>) -> Self {
        Self { source, any_namespace: false, version, origin, load, opened: OnceLock::new() }
    }

    fn open(&self) -> Result<Arc<ProviderSchema>, Unavailable> {
        let open = || ProviderSchema::open((self.load)()?, self.version.clone()).map(Arc::new);
        self.opened.get_or_init(open).clone().ok_or(Unavailable::Unreadable)
    }

    fn is_for(&self, source: &ProviderSource) -> bool {
        self.source.is_same_provider(source) || (self.any_namespace && self.source.kind == source.kind)
    }
}

/// The provider schemas that a validator may use. Clones are cheap, and share what has been decoded.
#[derive(Clone)]
pub struct Schemas {
    /// Chosen among by version.
    offered: Arc<Vec<Arc<Candidate>>>,
    /// Given or pinned: the last for a provider is used, whatever the configuration asks for.
    forced: Vec<Arc<Candidate>>,
}

impl Schemas {
    /// The schemas that are built in. Nothing is inflated until it is used.
    pub fn embedded() -> Self {
        static SHARED: LazyLock<Schemas> = LazyLock::new(|| {
            let candidates = EMBEDDED.iter().map(|&(name, version, is_slice, bytes)| {
                let origin = if is_slice { SchemaOrigin::Slice } else { SchemaOrigin::Embedded };
                let load = Box::new(move || Some(Cow::Borrowed(bytes)));
                Arc::new(Candidate::new(ProviderSource::implied(name), Version::parse(version).ok(), origin, load))
            });
            Schemas { offered: Arc::new(candidates.collect()), forced: Vec::new() }
        });
        SHARED.clone()
    }

    /// Adds all that `terraform providers schema -json` printed. These schemas are used whatever version is required.
    pub fn add_document(&mut self, json: &[u8]) -> Result<(), SchemaError> {
        let providers = document::read_document(json)?;
        let given = providers.iter().map(|(name, provider)| given(name, provider)).collect::<Result<Vec<_>, _>>()?;
        self.forced.extend(given);
        Ok(())
    }

    /// Adds one value of a document's `provider_schemas`, as the provider with this name (`aws`) or address
    /// (`hashicorp/aws`). An empty name stands for each provider that its resource types imply.
    pub fn add_provider(&mut self, name: &str, json: &[u8]) -> Result<(), SchemaError> {
        let provider = document::read_provider(json)?;
        let names: BTreeSet<&str> = match name {
            "" => provider.type_names().filter_map(|name| name.split('_').next()).collect(),
            name => [name].into(),
        };
        if names.is_empty() {
            return Err(SchemaError::Unnamed);
        }
        let given = names.into_iter().map(|name| given(name, &provider)).collect::<Result<Vec<_>, _>>()?;
        self.forced.extend(given);
        Ok(())
    }

    /// Uses this version of the provider with this name or address, whatever version is required.
    pub fn pin(&mut self, name: &str, version: &str) -> Result<(), SchemaError> {
        let (source, wanted) = (read_source(name)?, Version::parse(version).map_err(SchemaError::Version)?);
        let is_named = |candidate: &&Arc<Candidate>| {
            candidate.is_for(&source) || (!name.contains('/') && candidate.source.kind == source.kind)
        };
        let named = self.offered.iter().filter(is_named);
        let mut found: Vec<_> =
            named.clone().filter(|known| known.version.as_ref() == Some(&wanted)).cloned().collect();
        if found.is_empty() {
            return Err(SchemaError::NotAtHand {
                provider: name.into(),
                version: version.into(),
                known: versions(named),
            });
        }
        found.sort_by_key(|candidate| candidate.origin);
        self.forced.extend(found);
        Ok(())
    }

    /// Offers a schema that was packed earlier. `load` is called when it is first used.
    #[doc(hidden)]
    pub fn add_packed(
        &mut self,
        source: &str,
        version: Option<&str>,
        load: impl Fn() -> Option<Vec<u8>> + Send + Sync + 'static,
    ) -> Result<(), SchemaError> {
        let version = version.map(Version::parse).transpose().map_err(SchemaError::Version)?;
        let load = Box::new(move || load().map(Cow::Owned));
        let candidate = Candidate::new(read_source(source)?, version, SchemaOrigin::Imported, load);
        Arc::make_mut(&mut self.offered).push(Arc::new(candidate));
        Ok(())
    }

    /// Every schema at hand, by address and then version.
    pub fn list(&self) -> Vec<SchemaInfo> {
        let given = self.forced.iter().filter(|candidate| candidate.origin == SchemaOrigin::Given);
        let mut all: Vec<_> = self.offered.iter().chain(given).collect();
        all.sort_by_key(|candidate| (&candidate.source, &candidate.version, candidate.origin));
        let describe = |candidate: &Arc<Candidate>| SchemaInfo {
            source: candidate.source.to_string(),
            version: candidate.version.as_ref().map(Version::to_string),
            origin: candidate.origin,
        };
        all.into_iter().map(describe).collect()
    }

    /// The schema to check against: one that was given or pinned; else that of the locked version; else, with no
    /// lock, the newest that the constraints allow; else one that was imported without a version.
    pub(crate) fn provider(
        &self,
        source: &ProviderSource,
        constraints: &Constraints,
        locked: Option<&Version>,
    ) -> Result<Arc<ProviderSchema>, Unavailable> {
        if let Some(forced) = self.forced.iter().rfind(|candidate| candidate.is_for(source)) {
            return forced.open();
        }
        let known = self.offered.iter().filter(|candidate| candidate.is_for(source));
        let fits = |candidate: &&Arc<Candidate>| match (&candidate.version, locked) {
            (None, _) => true,
            (Some(version), Some(locked)) => version == locked,
            (Some(version), None) if candidate.origin == SchemaOrigin::Slice || version.is_prerelease() => {
                constraints.allows_only(version)
            }
            (Some(version), None) => constraints.allows(version),
        };
        let is_whole = |candidate: &&Arc<Candidate>| candidate.origin != SchemaOrigin::Slice;
        let best = known.clone().filter(fits).max_by_key(|known| (is_whole(known), &known.version, known.origin));
        if let Some(best) = best {
            return best.open();
        }
        let known = versions(known.filter(is_whole));
        if known.is_empty() {
            let mut all = self.forced.iter().chain(self.offered.iter()).filter(is_whole);
            let namesake = all.find(|candidate| candidate.source.kind == source.kind);
            return Err(Unavailable::Unknown { namesake: namesake.map(|candidate| candidate.source.clone()) });
        }
        let wanted = locked.map_or(format!("`{constraints}`"), |version| format!("the lock file's version {version}"));
        Err(Unavailable::OtherVersion { wanted, known })
    }
}

impl Default for Schemas {
    fn default() -> Self {
        Self::embedded()
    }
}

impl std::fmt::Debug for Schemas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.list()).finish()
    }
}

fn given(name: &str, provider: &document::Provider) -> Result<Arc<Candidate>, SchemaError> {
    let source = read_source(name)?;
    let bytes = pack(name, provider, &[], Effort::Quick)?;
    let any_namespace = !name.contains('/') || source.namespace == "-";
    let load = Box::new(move || Some(Cow::Owned(bytes.clone())));
    Ok(Arc::new(Candidate { any_namespace, ..Candidate::new(source, None, SchemaOrigin::Given, load) }))
}

fn versions<'a>(candidates: impl Iterator<Item = &'a Arc<Candidate>>) -> Vec<String> {
    let versions: BTreeSet<&Version> = candidates.filter_map(|candidate| candidate.version.as_ref()).collect();
    versions.into_iter().map(Version::to_string).collect()
}
