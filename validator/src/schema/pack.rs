//! Turns a provider's schema, as Terraform prints it, into an archive.

use std::collections::BTreeMap;
use std::io;

use super::archive::Archive;
use super::document::{self, Provider};
use super::provider::{CONFIG, FUNCTIONS, IDENTITIES, RULES, table};
use super::rules::TypeRules;
use super::{Mode, ProviderSource, SchemaError, entry};

/// How hard to compress.
#[derive(Clone, Copy)]
pub enum Effort {
    /// For an archive that is used once, or kept on one machine.
    Quick,
    /// For one that is shipped.
    Smallest,
}

impl Effort {
    fn level(self) -> i32 {
        match self {
            Self::Quick => 1,
            Self::Smallest => 19,
        }
    }
}

/// One provider's schema, ready to be stored.
pub struct PackedSchema {
    /// Its address, such as `hashicorp/aws`.
    pub source: String,
    /// The archive.
    pub bytes: Vec<u8>,
}

/// Packs each provider of a document. A `slice` that is not empty keeps only those types: `aws_elb`, `data.aws_ami`.
pub fn pack_schemas(json: &[u8], slice: &[String], effort: Effort) -> Result<Vec<PackedSchema>, SchemaError> {
    let pack_one = |(address, provider): (String, Provider)| {
        let source = read_source(&address)?.to_string();
        Ok(PackedSchema { bytes: pack(&source, &provider, slice, effort)?, source })
    };
    document::read_document(json)?.into_iter().map(pack_one).collect()
}

/// The same archive with these rules, each under the key of its type: `resource.aws_vpc`, `provider`.
pub fn with_rules(archive: Vec<u8>, rules: &[(String, TypeRules)], effort: Effort) -> io::Result<Vec<u8>> {
    let damaged = || io::Error::other("the stored schema is damaged");
    let archive = Archive::open(archive.into()).ok_or_else(damaged)?;
    let mut rows = archive.rows().map_err(|_| damaged())?;
    rows.insert(RULES.into(), String::new());
    for (key, rules) in rules {
        if rows.contains_key(key) {
            rows.insert(format!("{RULES}{key}"), serde_json::to_string(rules)?);
        }
    }
    Archive::write(&rows, archive.partial, effort.level())
}

pub(super) fn read_source(address: &str) -> Result<ProviderSource, SchemaError> {
    if address == "terraform" {
        return Ok(ProviderSource::implied(address));
    }
    ProviderSource::parse(address).map_err(|error| SchemaError::Address(error.problem))
}

pub(super) fn pack(name: &str, provider: &Provider, slice: &[String], effort: Effort) -> Result<Vec<u8>, SchemaError> {
    let invalid = |problem| SchemaError::Invalid { provider: name.to_owned(), problem };
    let mut rows = rows(provider).map_err(invalid)?;
    if !slice.is_empty() {
        let prefix = |name: &str| if name.contains('.') { "" } else { table(Mode::Managed) };
        let wanted: Vec<String> = slice.iter().map(|name| format!("{}{name}", prefix(name))).collect();
        if let Some(missing) = wanted.iter().find(|key| !rows.contains_key(*key)) {
            return Err(invalid(format!("there is no `{missing}`")));
        }
        rows.retain(|key, _| {
            let key = key.replacen(IDENTITIES, table(Mode::Managed), 1);
            key == CONFIG || key.starts_with(FUNCTIONS) || wanted.contains(&key)
        });
    }
    Archive::write(&rows, !slice.is_empty(), effort.level()).map_err(|error| invalid(error.to_string()))
}

fn rows(provider: &Provider) -> Result<BTreeMap<String, String>, String> {
    let mut rows = BTreeMap::new();
    let mut add = |table: &str, name: &str, text: Result<String, String>| {
        entry::check_name(name)?;
        rows.insert(format!("{table}{name}"), text.map_err(|problem| format!("in `{name}`, {problem}"))?);
        Ok::<_, String>(())
    };
    let no_settings = document::Block::default();
    add("", CONFIG, entry::encode(provider.provider.as_ref().map_or(&no_settings, |schema| &schema.block)))?;
    for (mode, schemas) in [
        (Mode::Managed, &provider.resource_schemas),
        (Mode::Data, &provider.data_source_schemas),
        (Mode::Ephemeral, &provider.ephemeral_resource_schemas),
        (Mode::Action, &provider.action_schemas),
    ] {
        for (name, schema) in schemas {
            add(table(mode), name, entry::encode(&schema.block))?;
        }
    }
    for (name, identity) in &provider.resource_identity_schemas {
        add(IDENTITIES, name, serde_json::to_string(identity).map_err(|error| error.to_string()))?;
    }
    for (name, function) in &provider.functions {
        add(FUNCTIONS, name, serde_json::to_string(function).map_err(|error| error.to_string()))?;
    }
    Ok(rows)
}
