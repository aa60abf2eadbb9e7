//! The provider versions, embedded or imported, against which a report can be checked.

use std::collections::{BTreeMap, BTreeSet};

use tfcase_validator::{SchemaInfo, SchemaOrigin, Schemas};

use super::extract::Candidate;
use super::text::last_part;
use crate::corpus::schemas;

/// Versions by the name of their provider.
type Pins = BTreeMap<String, String>;

pub(super) struct ProviderVersions {
    schemas: Schemas,
    /// Those that a case can pin, by address and then version.
    pinnable: Vec<SchemaInfo>,
}

impl ProviderVersions {
    pub(super) fn at_hand() -> Self {
        let schemas = schemas::with_imports();
        let pinnable = schemas.list().into_iter().filter(|schema| schema.version.is_some()).collect();
        Self { schemas, pinnable }
    }

    /// The schemas that a case with these pins is checked against.
    pub(super) fn schemas(&self, pins: &Pins) -> Schemas {
        let mut schemas = self.schemas.clone();
        let names: BTreeSet<&str> = self.pinnable.iter().map(|schema| last_part(&schema.source)).collect();
        for name in names {
            if let Some(version) = pins.get(name).map(String::as_str).or_else(|| self.current(name)) {
                schemas.pin(name, version).ok();
            }
        }
        schemas
    }

    fn named(&self, name: &str) -> impl DoubleEndedIterator<Item = &SchemaInfo> {
        self.pinnable.iter().filter(move |schema| last_part(&schema.source) == name)
    }

    /// The newest embedded schema of a provider, or else its newest import.
    fn current_schema(&self, name: &str) -> Option<&SchemaInfo> {
        let newest = |origin| self.named(name).rfind(|schema| schema.origin == origin);
        newest(SchemaOrigin::Embedded).or_else(|| newest(SchemaOrigin::Imported))
    }

    /// The version that is tried first.
    pub(super) fn current(&self, name: &str) -> Option<&str> {
        self.current_schema(name)?.version.as_deref()
    }

    /// The address that a bare name most likely stands for.
    pub(super) fn source_of(&self, name: &str) -> Option<&str> {
        Some(&self.current_schema(name)?.source)
    }

    pub(super) fn newest_at(&self, source: &str) -> Option<&str> {
        let public = source.trim_start_matches("registry.opentofu.org/");
        let is_there = |schema: &&SchemaInfo| schema.source.trim_start_matches("registry.opentofu.org/") == public;
        self.pinnable.iter().rfind(is_there)?.version.as_deref()
    }

    /// The pins to try when the current versions do not give the error. First come the versions that the report states,
    /// or others of their major. Then, newest first, each version of the blamed provider, if the report gives it none.
    pub(super) fn to_try(&self, candidate: &Candidate) -> Vec<Pins> {
        let major = |version: &str| version.split('.').next().map(str::to_owned);
        let (mut fitting, mut possible) = (Pins::new(), Vec::new());
        for schema in &self.pinnable {
            let (name, Some(version)) = (last_part(&schema.source), &schema.version) else { continue };
            let uses = |text: &String| text.contains(&format!("\"{name}"));
            match candidate.versions.providers.get(name) {
                Some(stated) if fitting.get(name) == Some(stated) => {}
                Some(stated) if major(stated) == major(version) && candidate.files.values().any(uses) => {
                    fitting.insert(name.to_owned(), version.clone());
                }
                None if candidate.errors.iter().filter_map(|error| error.block.as_ref()).any(uses) => {
                    possible.push(Pins::from([(name.to_owned(), version.clone())]));
                }
                _ => {}
            }
        }
        let mut all: Vec<Pins> = [fitting].into_iter().chain(possible.into_iter().rev()).collect();
        all.iter_mut().for_each(|pins| pins.retain(|name, version| self.current(name) != Some(version)));
        all.retain(|pins| !pins.is_empty());
        all
    }
}
