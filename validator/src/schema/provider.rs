//! One provider's schema. Each type is decoded when it is first asked for, and then shared.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::archive::{Archive, Damaged};
use super::error::IMPORT_HELP;
use super::rules::TypeRules;
use super::{BlockSchema, FunctionSchema, Mode, ParameterSchema, Version, document, entry};
use crate::diagnostic::{Diagnostic, SchemaCode};
use crate::source::{Span, Text};
use crate::value::{Field, Type};

pub(super) const CONFIG: &str = "provider";
pub(super) const FUNCTIONS: &str = "function.";
pub(super) const IDENTITIES: &str = "identity.";
/// Before the key of a type, it makes that of its rules. Alone, it tells that the provider was asked for them.
pub(super) const RULES: &str = "rules.";

/// What the archive's keys for such types start with.
pub(super) fn table(mode: Mode) -> &'static str {
    match mode {
        Mode::Managed => "resource.",
        Mode::Data => "data.",
        Mode::Ephemeral => "ephemeral.",
        Mode::Action => "action.",
    }
}

/// What a provider says of a type name.
#[derive(Clone, Debug)]
pub(crate) enum Lookup {
    Found(Arc<BlockSchema>),
    /// Only part of the schema is at hand, so the type may well exist.
    NotInSlice,
    NoSuchType,
}

pub(crate) struct ProviderSchema {
    archive: Archive,
    /// Another archive of the same version, for the rules of the types that this one has no row of rules for.
    rules: Option<Archive>,
    version: Option<Version>,
    config: Arc<BlockSchema>,
    /// One per mode.
    tables: [Table; 4],
    functions: OnceLock<FxHashMap<Text, Arc<FunctionSchema>>>,
}

#[derive(Default)]
struct Table {
    decoded: RwLock<FxHashMap<Text, Arc<BlockSchema>>>,
    names: OnceLock<Vec<Text>>,
}

impl ProviderSchema {
    /// Nothing if the bytes are not an archive that this release can read. `embedded` is the one of its version.
    pub(super) fn open(
        bytes: Cow<'static, [u8]>,
        version: Option<Version>,
        embedded: Option<&'static [u8]>,
    ) -> Option<Self> {
        let archive = Archive::open(bytes)?;
        let rules = embedded.and_then(|bytes| Archive::open(bytes.into()));
        let config = block(&archive, rules.as_ref(), CONFIG).ok()??;
        Some(Self { archive, rules, version, config, tables: Default::default(), functions: OnceLock::new() })
    }

    /// Whether the provider was asked for its rules.
    pub(super) fn has_rules(&self) -> bool {
        matches!(self.archive.get(RULES), Ok(Some(_)))
    }

    /// Schemas given as JSON do not say which version they are.
    pub(crate) fn version(&self) -> Option<&Version> {
        self.version.as_ref()
    }

    /// The schema of the `provider` block.
    pub(crate) fn config(&self) -> Arc<BlockSchema> {
        self.config.clone()
    }

    pub(crate) fn resource(&self, mode: Mode, name: &str) -> Lookup {
        let decoded = &self.tables[mode as usize].decoded;
        if let Some(block) = decoded.read().unwrap_or_else(PoisonError::into_inner).get(name) {
            return Lookup::Found(block.clone());
        }
        match block(&self.archive, self.rules.as_ref(), &format!("{}{name}", table(mode))) {
            Ok(Some(block)) => {
                let mut decoded = decoded.write().unwrap_or_else(PoisonError::into_inner);
                Lookup::Found(decoded.entry(name.into()).or_insert(block).clone())
            }
            Ok(None) if !self.archive.partial => Lookup::NoSuchType,
            _ => Lookup::NotInSlice,
        }
    }

    /// The warning for a type that was [`Lookup::NotInSlice`].
    pub(crate) fn not_in_slice(&self, name: &str, span: Span) -> Diagnostic {
        let version = self.version.as_ref().map_or(String::new(), |version| format!(" of version {version}"));
        Diagnostic::warning(SchemaCode::NoSchema, span)
            .detail(format!(
                "Only part of the schema{version} is at hand, without `{name}`, so this block is not checked."
            ))
            .help(IMPORT_HELP)
    }

    /// Every type name, in order. This reads the whole table: it is for suggestions, once a look-up has failed.
    pub(crate) fn names(&self, mode: Mode) -> &[Text] {
        let read = || self.archive.keys_under(table(mode)).into_iter().map(Text::from).collect();
        self.tables[mode as usize].names.get_or_init(read)
    }

    /// The object type that an `import` block's `identity` must convert to, if the resource type has identities.
    pub(crate) fn identity(&self, name: &str) -> Option<Type> {
        let identity: document::Identity = self.read(IDENTITIES, name)?;
        Some(Type::object_of(identity.attributes.into_iter().map(|(name, attribute)| Field {
            name: name.into(),
            ty: attribute.ty.0,
            optional: !attribute.required_for_import,
        })))
    }

    pub(crate) fn function(&self, name: &str) -> Option<Arc<FunctionSchema>> {
        self.functions().get(name).cloned()
    }

    pub(crate) fn function_names(&self) -> Vec<Text> {
        let mut names: Vec<Text> = self.functions().keys().cloned().collect();
        names.sort();
        names
    }

    fn functions(&self) -> &FxHashMap<Text, Arc<FunctionSchema>> {
        let parameter = |stored: document::Parameter| ParameterSchema {
            name: stored.name.into(),
            ty: stored.ty.0,
            nullable: stored.is_nullable,
        };
        let decode = |name: String| {
            let stored: document::Function = self.read(FUNCTIONS, &name)?;
            let function = FunctionSchema {
                parameters: stored.parameters.into_iter().map(parameter).collect(),
                variadic: stored.variadic_parameter.map(parameter),
                returns: stored.return_type.0,
            };
            Some((name.into(), Arc::new(function)))
        };
        self.functions.get_or_init(|| self.archive.keys_under(FUNCTIONS).into_iter().filter_map(decode).collect())
    }

    fn read<T: serde::de::DeserializeOwned>(&self, table: &str, name: &str) -> Option<T> {
        serde_json::from_str(self.archive.get(&format!("{table}{name}")).ok()??).ok()
    }
}

/// The block with this key, with its rules.
fn block(archive: &Archive, rules: Option<&Archive>, key: &str) -> Result<Option<Arc<BlockSchema>>, Damaged> {
    let Some(text) = archive.get(key)? else { return Ok(None) };
    let key = format!("{RULES}{key}");
    let rules = match (archive.get(&key)?, rules) {
        (None, Some(embedded)) => embedded.get(&key)?,
        (own, _) => own,
    };
    let rules = rules.map(|text| serde_json::from_str::<TypeRules>(text).map_err(|_| Damaged)).transpose()?;
    entry::decode(text, rules).map(Some).ok_or(Damaged)
}
