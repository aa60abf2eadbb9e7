//! The fields that tfcase reads and writes of the plugin protocol's messages. Protocols 5 and 6 share nearly all.

use std::collections::BTreeMap;

use prost::bytes::{Buf, BufMut};
use prost::encoding::{DecodeContext, WireType};
use prost::{DecodeError, Message};

#[derive(Message)]
pub(crate) struct ProviderSchemas {
    #[prost(message, optional, tag = "1")]
    pub provider: Option<Schema>,
    #[prost(btree_map = "string, message", tag = "2")]
    pub resources: BTreeMap<String, Schema>,
    #[prost(btree_map = "string, message", tag = "3")]
    pub data_sources: BTreeMap<String, Schema>,
    #[prost(message, repeated, tag = "4")]
    pub diagnostics: Vec<Diagnostic>,
    #[prost(btree_map = "string, message", tag = "7")]
    pub functions: BTreeMap<String, Function>,
    #[prost(btree_map = "string, message", tag = "8")]
    pub ephemeral_resources: BTreeMap<String, Schema>,
    #[prost(btree_map = "string, message", tag = "11")]
    pub actions: BTreeMap<String, Action>,
}

#[derive(PartialEq, Message)]
pub(crate) struct Schema {
    #[prost(message, required, tag = "2")]
    pub block: Block,
}

#[derive(PartialEq, Message)]
pub(crate) struct Action {
    #[prost(message, required, tag = "1")]
    pub schema: Schema,
}

#[derive(PartialEq, Message)]
pub(crate) struct Block {
    #[prost(message, repeated, tag = "2")]
    pub attributes: Vec<AnyAttribute>,
    #[prost(message, repeated, tag = "3")]
    pub blocks: Vec<NestedBlock>,
    #[prost(bool, tag = "6")]
    pub deprecated: bool,
}

/// As protocol 6 has it.
#[derive(PartialEq, Message)]
pub(crate) struct Attribute {
    #[prost(string, tag = "1")]
    pub name: String,
    /// In JSON.
    #[prost(bytes, tag = "2")]
    pub ty: Vec<u8>,
    #[prost(bool, tag = "4")]
    pub required: bool,
    #[prost(bool, tag = "5")]
    pub optional: bool,
    #[prost(bool, tag = "6")]
    pub computed: bool,
    #[prost(bool, tag = "7")]
    pub sensitive: bool,
    #[prost(bool, tag = "9")]
    pub deprecated: bool,
    #[prost(message, optional, tag = "10")]
    pub nested: Option<NestedType>,
    #[prost(bool, tag = "11")]
    pub write_only: bool,
}

/// An attribute of either protocol. Protocol 5 has no nested type, so its later fields are numbered one lower.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct AnyAttribute(pub Attribute);

impl Message for AnyAttribute {
    fn merge_field(
        &mut self,
        tag: u32,
        wire: WireType,
        bytes: &mut impl Buf,
        context: DecodeContext,
    ) -> Result<(), DecodeError> {
        let in_protocol_5 = matches!((tag, wire), (10, WireType::Varint) | (11, WireType::LengthDelimited));
        self.0.merge_field(tag + u32::from(in_protocol_5), wire, bytes, context)
    }

    fn encode_raw(&self, bytes: &mut impl BufMut) {
        self.0.encode_raw(bytes);
    }

    fn encoded_len(&self) -> usize {
        self.0.encoded_len()
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

#[derive(PartialEq, Message)]
pub(crate) struct NestedType {
    #[prost(message, repeated, tag = "1")]
    pub attributes: Vec<AnyAttribute>,
    #[prost(enumeration = "Nesting", tag = "3")]
    pub nesting: i32,
}

#[derive(PartialEq, Message)]
pub(crate) struct NestedBlock {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(message, required, tag = "2")]
    pub block: Block,
    #[prost(enumeration = "Nesting", tag = "3")]
    pub nesting: i32,
    #[prost(uint64, tag = "4")]
    pub min_items: u64,
    #[prost(uint64, tag = "5")]
    pub max_items: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, prost::Enumeration, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Nesting {
    Invalid = 0,
    Single = 1,
    List = 2,
    Set = 3,
    Map = 4,
    Group = 5,
}

#[derive(PartialEq, Message)]
pub(crate) struct Function {
    #[prost(message, repeated, tag = "1")]
    pub parameters: Vec<Parameter>,
    #[prost(message, optional, tag = "2")]
    pub variadic: Option<Parameter>,
    #[prost(message, required, tag = "3")]
    pub returns: Return,
}

#[derive(PartialEq, Message)]
pub(crate) struct Parameter {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(bytes, tag = "2")]
    pub ty: Vec<u8>,
    #[prost(bool, tag = "3")]
    pub nullable: bool,
}

#[derive(PartialEq, Message)]
pub(crate) struct Return {
    #[prost(bytes, tag = "1")]
    pub ty: Vec<u8>,
}

#[derive(Message)]
pub(crate) struct Identities {
    #[prost(btree_map = "string, message", tag = "1")]
    pub by_type: BTreeMap<String, Identity>,
}

#[derive(PartialEq, Message)]
pub(crate) struct Identity {
    #[prost(message, repeated, tag = "2")]
    pub attributes: Vec<IdentityAttribute>,
}

#[derive(PartialEq, Message)]
pub(crate) struct IdentityAttribute {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(bytes, tag = "2")]
    pub ty: Vec<u8>,
    #[prost(bool, tag = "3")]
    pub required_for_import: bool,
}

#[derive(Message)]
pub(super) struct DynamicValue {
    #[prost(bytes, tag = "1")]
    pub msgpack: Vec<u8>,
}

#[derive(Message)]
pub(super) struct ValidateProvider {
    #[prost(message, required, tag = "1")]
    pub config: DynamicValue,
}

#[derive(Message)]
pub(super) struct ProviderVerdict {
    #[prost(message, repeated, tag = "2")]
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Message)]
pub(super) struct ValidateType {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(message, required, tag = "2")]
    pub config: DynamicValue,
    #[prost(message, required, tag = "3")]
    pub capabilities: Capabilities,
}

#[derive(Message)]
pub(super) struct Capabilities {
    #[prost(bool, tag = "2")]
    pub write_only_attributes: bool,
}

#[derive(Message)]
pub(super) struct TypeVerdict {
    #[prost(message, repeated, tag = "1")]
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Message)]
pub(crate) struct Diagnostic {
    #[prost(int32, tag = "1")]
    pub severity: i32,
    #[prost(string, tag = "2")]
    pub summary: String,
    #[prost(string, tag = "3")]
    pub detail: String,
    #[prost(message, required, tag = "4")]
    pub path: AttributePath,
}

impl Diagnostic {
    pub(crate) const ERROR: i32 = 1;
}

#[derive(Clone, Message)]
pub(crate) struct AttributePath {
    #[prost(message, repeated, tag = "1")]
    pub steps: Vec<Step>,
}

/// One that is an index or a key has no name.
#[derive(Clone, Message)]
pub(crate) struct Step {
    #[prost(string, optional, tag = "1")]
    pub name: Option<String>,
}
