//! The schemas at hand.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, OnceLock};

use super::choice::relative;
use super::pack::{Effort, pack, read_source};
use super::{Constraints, ProviderSchema, ProviderSource, SchemaError, Unavailable, Version, document};

/// A file of `schemas/`: namespace unless implied, provider, version, whether it is a slice, and the archive.
type EmbeddedFile = (Option<&'static str>, &'static str, Option<[u64; 3]>, bool, &'static [u8]);

/// `build.rs` lists them.
static EMBEDDED: &[EmbeddedFile] = include!(concat!(env!("OUT_DIR"), "/schemas.rs"));

/// Whose the embedded schemas are, and under which licences.
pub const SCHEMA_NOTICES: &str = include_str!("../../schemas/NOTICE");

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

/// A provider as a user names it: by its address, or by its type alone in whatever namespace.
#[derive(Clone)]
pub(super) struct ProviderName {
    source: ProviderSource,
    is_bare: bool,
}

impl ProviderName {
    fn parse(name: &str) -> Result<Self, SchemaError> {
        Ok(Self { source: read_source(name)?, is_bare: !name.contains('/') })
    }

    pub(super) fn names(&self, source: &ProviderSource) -> bool {
        self.source.is_same_provider(source) || (self.is_bare && self.source.kind == source.kind)
    }
}

pub(super) struct Candidate {
    pub source: ProviderSource,
    /// Only the provider's type was given, so it stands for any address with that type.
    any_namespace: bool,
    pub version: Option<Version>,
    pub origin: SchemaOrigin,
    load: Box<Load>,
    opened: OnceLock<Option<Arc<ProviderSchema>>>,
}

impl Candidate {
    fn new(source: ProviderSource, version: Option<Version>, origin: SchemaOrigin, load: Box<Load>) -> Self {
        Self { source, any_namespace: false, version, origin, load, opened: OnceLock::new() }
    }

    pub(super) fn open(&self) -> Result<Arc<ProviderSchema>, Unavailable> {
        let open = || ProviderSchema::open((self.load)()?, self.version.clone(), self.embedded_twin()).map(Arc::new);
        self.opened.get_or_init(open).clone().ok_or(Unavailable::Unreadable)
    }

    /// The built-in archive that this import takes the place of.
    fn embedded_twin(&self) -> Option<&'static [u8]> {
        let version = self.version.as_ref().filter(|_| self.origin == SchemaOrigin::Imported)?;
        let is_twin = |other: &Candidate| other.is_for(&self.source) && other.version.as_ref() == Some(version);
        let at = Schemas::embedded().offered.iter().position(|other| is_twin(other))?;
        EMBEDDED.get(at).map(|(.., bytes)| *bytes)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.origin != SchemaOrigin::Slice
    }

    pub(super) fn is_for(&self, source: &ProviderSource) -> bool {
        self.source.is_same_provider(source) || (self.any_namespace && self.source.kind == source.kind)
    }
}

/// Whether the rules of this version of the provider with this address are built in.
pub fn embeds_rules(address: &str, version: &str) -> bool {
    let (Ok(source), Ok(version)) = (read_source(address), Version::parse_whole(version)) else { return false };
    let is_meant = |it: &&Arc<Candidate>| it.is_for(&source) && it.version.as_ref() == Some(&version);
    Schemas::embedded().offered.iter().filter(is_meant).any(|it| it.open().is_ok_and(|schema| schema.has_rules()))
}

/// The provider schemas that a validator may use. Clones are cheap, and share what has been decoded.
#[derive(Clone)]
pub struct Schemas {
    /// Chosen among by version.
    offered: Arc<Vec<Arc<Candidate>>>,
    /// Given or pinned: the last for a provider is used, whatever the configuration asks for.
    forced: Vec<Arc<Candidate>>,
    /// These replace the constraints and the lock file.
    pub(super) assumed: Vec<(ProviderName, Constraints)>,
}

impl Schemas {
    /// The schemas that are built in. Nothing is inflated until it is used.
    pub fn embedded() -> Self {
        static SHARED: LazyLock<Schemas> = LazyLock::new(|| {
            let candidates = EMBEDDED.iter().map(|&(namespace, name, version, is_slice, bytes)| {
                let origin = if is_slice { SchemaOrigin::Slice } else { SchemaOrigin::Embedded };
                let load = Box::new(move || Some(Cow::Borrowed(bytes)));
                let implied = ProviderSource::implied(name);
                let source = ProviderSource { namespace: namespace.map_or(implied.namespace, Into::into), ..implied };
                Arc::new(Candidate::new(source, version.map(Version::of_release), origin, load))
            });
            Schemas { offered: Arc::new(candidates.collect()), forced: Vec::new(), assumed: Vec::new() }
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
        let (provider, wanted) = (ProviderName::parse(name)?, Version::parse(version).map_err(SchemaError::Version)?);
        let named = self.offered.iter().filter(|candidate| provider.names(&candidate.source));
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

    /// Chooses as if the configuration required this version of the provider, whatever it does require. `6` and `6.1`
    /// stand for any version that starts so. A schema of that major version must be at hand.
    pub fn assume(&mut self, name: &str, version: &str) -> Result<(), SchemaError> {
        let (provider, wanted) = (ProviderName::parse(name)?, Version::parse(version).map_err(SchemaError::Version)?);
        let (relative, constraints) = (relative(&provider.source), Constraints::starting_with(&wanted));
        let named = self.offered.iter().filter(|candidate| {
            let is_named = provider.names(&candidate.source) || relative.iter().any(|other| candidate.is_for(other));
            is_named && (candidate.is_whole() || candidate.version.iter().any(|it| constraints.allows_only(it)))
        });
        if named.clone().flat_map(|candidate| &candidate.version).all(|it| it.release()[0] != wanted.release()[0]) {
            let known = versions(named);
            return Err(SchemaError::NotAtHand { provider: name.into(), version: version.into(), known });
        }
        self.assumed.push((provider, constraints));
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

    pub(super) fn forced_for(&self, source: &ProviderSource) -> Option<&Candidate> {
        self.forced.iter().map(|candidate| &**candidate).rfind(|candidate| candidate.is_for(source))
    }

    pub(super) fn offered_for(&self, source: &ProviderSource) -> impl Iterator<Item = &Candidate> {
        self.offered.iter().map(|candidate| &**candidate).filter(|candidate| candidate.is_for(source))
    }

    /// A provider of the same type that has a whole schema, at whatever address.
    pub(super) fn namesake(&self, source: &ProviderSource) -> Option<&ProviderSource> {
        let whole = self.forced.iter().chain(self.offered.iter()).filter(|candidate| candidate.is_whole());
        whole.map(|candidate| &candidate.source).find(|other| other.kind == source.kind)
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
