//! A configuration to ask about, and its form in msgpack.

use std::collections::BTreeMap;

use rmp::encode::{self, ByteBuf};

use super::tree::{Kind, NodeId, ROOT, Tree};
use crate::engine::plugin::messages::Nesting;

/// The key of the one element that a map is given.
pub(super) const MAP_KEY: &str = "tfcasekey";

/// What a node is set to. A collection gets one element, unless this says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Given {
    /// Any value of its type. For a block, that it is there.
    Sample,
    /// Empty, zero or false.
    Blank,
    Unknown,
    /// A string, or a number in decimal.
    Text(String),
    Elements(usize),
}

/// All other nodes are null or absent.
pub(super) type Config = BTreeMap<NodeId, Given>;

/// Also gives the number of attributes and blocks that it holds, null or not.
pub(super) fn msgpack(tree: &Tree, config: &Config) -> (Vec<u8>, usize) {
    let mut writer = Writer { tree, config, out: ByteBuf::new(), fields: 0 };
    writer.object(ROOT, true);
    (writer.out.into_vec(), writer.fields)
}

/// Writing to memory cannot fail, so the results are dropped.
struct Writer<'a> {
    tree: &'a Tree,
    config: &'a Config,
    out: ByteBuf,
    fields: usize,
}

impl Writer<'_> {
    /// An object must hold every attribute. Only the first element of a collection gets what the configuration gives.
    fn object(&mut self, id: NodeId, first: bool) {
        let (tree, config) = (self.tree, self.config);
        self.fields += tree[id].children.len();
        _ = encode::write_map_len(&mut self.out, tree[id].children.len() as u32);
        for &child in &tree[id].children {
            _ = encode::write_str(&mut self.out, &tree[child].name);
            match (config.get(&child).filter(|_| first), tree[child].block) {
                (Some(Given::Unknown), _) => self.out.as_mut_vec().extend([0xd4, 0, 0]),
                (Some(given), _) => self.value(child, &tree[child].collections, given, 0),
                (None, None | Some(Nesting::Single)) => _ = encode::write_nil(&mut self.out),
                (None, Some(Nesting::Group)) => self.object(child, false),
                (None, Some(_)) => self.value(child, &tree[child].collections, &Given::Elements(0), 0),
            }
        }
    }

    fn value(&mut self, id: NodeId, collections: &[Nesting], given: &Given, index: usize) {
        let node = &self.tree[id];
        let Some((collection, inner)) = collections.split_first() else { return self.element(id, given, index) };
        let (count, given) = match given {
            Given::Elements(count) => (*count, &Given::Sample),
            Given::Blank if node.block.is_none() => (0, given),
            _ => (node.items.0.clamp(1, 16) as usize, given),
        };
        _ = match collection {
            Nesting::Map => encode::write_map_len(&mut self.out, count as u32),
            _ => encode::write_array_len(&mut self.out, count as u32),
        };
        for at in 0..count {
            if *collection == Nesting::Map {
                _ = encode::write_str(&mut self.out, &format!("{MAP_KEY}{}", "x".repeat(at)));
            }
            self.value(id, inner, given, index + at);
        }
    }

    fn element(&mut self, id: NodeId, given: &Given, index: usize) {
        let out = &mut self.out;
        match (self.tree[id].kind, given) {
            (Kind::Object, _) => self.object(id, index == 0),
            (Kind::Tuple, _) => _ = encode::write_nil(out),
            (Kind::Bool, _) => _ = encode::write_bool(out, *given != Given::Blank),
            (Kind::Number, Given::Text(text)) => match text.parse() {
                Ok(whole) => _ = encode::write_sint(out, whole),
                Err(_) => _ = encode::write_f64(out, text.parse().unwrap_or_default()),
            },
            (Kind::Number, _) => _ = encode::write_sint(out, if *given == Given::Blank { 0 } else { index as i64 + 1 }),
            (kind, _) => {
                if kind == Kind::Dynamic {
                    _ = encode::write_array_len(out, 2);
                    _ = encode::write_bin(out, b"\"string\"");
                }
                _ = match given {
                    Given::Text(text) => encode::write_str(out, text),
                    Given::Blank => encode::write_str(out, ""),
                    _ => encode::write_str(out, &format!("sample{index}")),
                };
            }
        }
    }
}
