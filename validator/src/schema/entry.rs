//! The stored form of one resource's schema: a flat list of its distinct blocks, each after those it holds.
//!
//! Large schemas repeat themselves: `aws_wafv2_web_acl_rule` is 4 MB of JSON, and a few kilobytes in this form.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::document;
use super::json_type::JsonType;
use super::rules::TypeRules;
use super::{AttributeSchema, BlockSchema, NestedBlock, NestedType, Nesting};
use crate::source::Text;
use crate::value::Type;

const REQUIRED: u8 = 1;
const OPTIONAL: u8 = 2;
const COMPUTED: u8 = 4;
const SENSITIVE: u8 = 8;
const DEPRECATED: u8 = 16;
const WRITE_ONLY: u8 = 32;

/// Attributes, nested blocks, and whether the block is deprecated.
#[derive(Serialize, Deserialize)]
struct Block<'a>(#[serde(borrow)] Vec<Attribute<'a>>, Vec<Nested<'a>>, bool);

/// Name, flags, and a type or a nested type.
#[derive(Serialize, Deserialize)]
struct Attribute<'a>(&'a str, u8, Option<JsonType>, Option<(Nesting, Vec<Attribute<'a>>)>);

/// Name, nesting, least and most items, and the block's place in the list.
#[derive(Serialize, Deserialize)]
struct Nested<'a>(&'a str, Nesting, usize, usize, usize);

/// Stores a block, or says which of its attributes no provider could have.
pub(super) fn encode(block: &document::Block) -> Result<String, String> {
    let mut places = FxHashMap::default();
    place(block, &mut places)?;
    let mut blocks: Vec<(String, usize)> = places.into_iter().collect();
    blocks.sort_by_key(|(_, at)| *at);
    Ok(format!("[{}]", blocks.into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(",")))
}

fn place(block: &document::Block, places: &mut FxHashMap<String, usize>) -> Result<usize, String> {
    let mut nested = Vec::new();
    for (name, inner) in &block.block_types {
        check_name(name)?;
        if block.attributes.contains_key(name) {
            return Err(format!("`{name}` is both an attribute and a block"));
        }
        let at = place(&inner.block, places).map_err(|problem| format!("in `{name}`, {problem}"))?;
        nested.push(Nested(name, inner.nesting_mode, inner.min_items, inner.max_items, at));
    }
    let stored = Block(encode_attributes(&block.attributes)?, nested, block.deprecated);
    let next = places.len();
    Ok(*places.entry(serde_json::to_string(&stored).map_err(|error| error.to_string())?).or_insert(next))
}

fn encode_attributes(attributes: &BTreeMap<String, document::Attribute>) -> Result<Vec<Attribute<'_>>, String> {
    let mut stored = Vec::with_capacity(attributes.len());
    for (name, attribute) in attributes {
        check_name(name)?;
        let flags = [
            (attribute.required, REQUIRED),
            (attribute.optional, OPTIONAL),
            (attribute.computed, COMPUTED),
            (attribute.sensitive, SENSITIVE),
            (attribute.deprecated, DEPRECATED),
            (attribute.write_only, WRITE_ONLY),
        ];
        let flags = flags.iter().filter(|(set, _)| *set).map(|(_, flag)| flag).sum();
        if flags & (REQUIRED | OPTIONAL | COMPUTED) == 0 {
            return Err(format!("`{name}` must be `required`, `optional` or `computed`"));
        }
        stored.push(match (&attribute.nested_type, &attribute.ty) {
            (Some(nested), _) => {
                let inner =
                    encode_attributes(&nested.attributes).map_err(|problem| format!("in `{name}`, {problem}"))?;
                Attribute(name, flags, None, Some((nested.nesting_mode, inner)))
            }
            (None, Some(ty)) => Attribute(name, flags, Some(ty.clone()), None),
            (None, None) => return Err(format!("`{name}` needs a `type` or a `nested_type`")),
        });
    }
    Ok(stored)
}

/// Names are stored, and read back, without escapes.
pub(super) fn check_name(name: &str) -> Result<(), String> {
    if name.is_empty() || name.contains(|c: char| c.is_control() || c == '"' || c == '\\') {
        return Err(format!("{name:?} is not a name"));
    }
    Ok(())
}

/// The block that [`encode`] stored; nothing if the text is damaged.
pub(super) fn decode(text: &str, rules: Option<TypeRules>) -> Option<Arc<BlockSchema>> {
    let mut done: Vec<Arc<BlockSchema>> = Vec::new();
    for Block(attributes, nested, deprecated) in serde_json::from_str::<Vec<Block>>(text).ok()? {
        let blocks = nested.into_iter().map(|Nested(name, nesting, min_items, max_items, at)| {
            Some((name.into(), NestedBlock { nesting, min_items, max_items, block: done.get(at)?.clone() }))
        });
        let block = BlockSchema::new(decode_attributes(attributes), blocks.collect::<Option<_>>()?);
        done.push(Arc::new(BlockSchema { deprecated, ..block }));
    }
    let mut outermost = done.pop()?;
    Arc::get_mut(&mut outermost)?.rules = rules;
    Some(outermost)
}

fn decode_attributes(stored: Vec<Attribute>) -> BTreeMap<Text, AttributeSchema> {
    let decode = |Attribute(name, flags, ty, nested)| {
        let nested = nested.map(|(nesting, inner)| NestedType { nesting, attributes: decode_attributes(inner) });
        let attribute = AttributeSchema {
            ty: ty.map(|ty| ty.0).or_else(|| nested.as_ref().map(NestedType::ty)).unwrap_or(Type::Any),
            nested,
            required: flags & REQUIRED != 0,
            optional: flags & OPTIONAL != 0,
            computed: flags & COMPUTED != 0,
            sensitive: flags & SENSITIVE != 0,
            deprecated: flags & DEPRECATED != 0,
            write_only: flags & WRITE_ONLY != 0,
        };
        (Text::from(name), attribute)
    };
    stored.into_iter().map(decode).collect()
}
