//! Reads the output of `terraform providers schema -json`, keeping what validation needs.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::json_type::JsonType;
use super::{Nesting, SchemaError};

/// The largest schema document that is read, in bytes. That of aws 6 has 19 million.
pub const MAX_SCHEMA_BYTES: usize = 256 << 20;

#[derive(Deserialize)]
#[serde(expecting = "the object that `terraform providers schema -json` prints")]
struct Document {
    format_version: Option<String>,
    provider_schemas: Option<BTreeMap<String, Provider>>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a provider's schema, with `resource_schemas` or `data_source_schemas`")]
pub(super) struct Provider {
    pub provider: Option<Schema>,
    pub resource_schemas: BTreeMap<String, Schema>,
    pub data_source_schemas: BTreeMap<String, Schema>,
    pub ephemeral_resource_schemas: BTreeMap<String, Schema>,
    pub action_schemas: BTreeMap<String, Schema>,
    pub resource_identity_schemas: BTreeMap<String, Identity>,
    pub functions: BTreeMap<String, Function>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a `block`")]
pub(super) struct Schema {
    pub block: Block,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a block, with `attributes` or `block_types`")]
pub(super) struct Block {
    pub attributes: BTreeMap<String, Attribute>,
    pub block_types: BTreeMap<String, BlockType>,
    pub deprecated: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an attribute, with a `type`")]
pub(super) struct Attribute {
    #[serde(rename = "type")]
    pub ty: Option<JsonType>,
    pub nested_type: Option<NestedType>,
    pub required: bool,
    pub optional: bool,
    pub computed: bool,
    pub sensitive: bool,
    pub deprecated: bool,
    pub write_only: bool,
}

#[derive(Deserialize)]
#[serde(expecting = "a nested type, with a `nesting_mode` and `attributes`")]
pub(super) struct NestedType {
    pub nesting_mode: Nesting,
    #[serde(default)]
    pub attributes: BTreeMap<String, Attribute>,
}

#[derive(Deserialize)]
#[serde(expecting = "a block type, with a `nesting_mode` and a `block`")]
pub(super) struct BlockType {
    pub nesting_mode: Nesting,
    pub block: Block,
    #[serde(default)]
    pub min_items: usize,
    #[serde(default)]
    pub max_items: usize,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Identity {
    #[serde(default)]
    pub attributes: BTreeMap<String, IdentityAttribute>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct IdentityAttribute {
    #[serde(rename = "type")]
    pub ty: JsonType,
    #[serde(default)]
    pub required_for_import: bool,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Function {
    #[serde(default)]
    pub parameters: Vec<Parameter>,
    pub variadic_parameter: Option<Parameter>,
    pub return_type: JsonType,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Parameter {
    #[serde(default)]
    pub name: String,
    #[serde(rename = "type")]
    pub ty: JsonType,
    #[serde(default)]
    pub is_nullable: bool,
}

/// Every provider of a whole document, by the address that it has there.
pub(super) fn read_document(json: &[u8]) -> Result<BTreeMap<String, Provider>, SchemaError> {
    let document: Document = read(json)?;
    let major = document.format_version.as_deref().and_then(|version| version.split('.').next());
    if !matches!(major, None | Some("0" | "1")) {
        return Err(SchemaError::Format(document.format_version.unwrap_or_default()));
    }
    document.provider_schemas.filter(|providers| !providers.is_empty()).ok_or(SchemaError::NoProviders)
}

/// One value of a document's `provider_schemas`.
pub(super) fn read_provider(json: &[u8]) -> Result<Provider, SchemaError> {
    let provider: Provider = read(json)?;
    if provider.provider.is_none() && provider.functions.is_empty() && provider.type_names().next().is_none() {
        return Err(SchemaError::EmptyProvider);
    }
    Ok(provider)
}

impl Provider {
    pub(super) fn type_names(&self) -> impl Iterator<Item = &String> {
        [&self.resource_schemas, &self.data_source_schemas, &self.ephemeral_resource_schemas, &self.action_schemas]
            .into_iter()
            .flat_map(BTreeMap::keys)
    }
}

fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T, SchemaError> {
    if json.len() > MAX_SCHEMA_BYTES {
        return Err(SchemaError::TooLarge);
    }
    // What `>` writes in Windows PowerShell.
    if json.starts_with(b"\xFF\xFE") || json.starts_with(b"\xFE\xFF") {
        return Err(SchemaError::Utf16);
    }
    let json = json.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(json);
    if json.trim_ascii().is_empty() {
        return Err(SchemaError::EmptyFile);
    }
    serde_json::from_slice(json).map_err(|error| {
        SchemaError::Malformed(
            error.to_string().replace("recursion limit exceeded", "nested more than 128 levels deep"),
        )
    })
}
