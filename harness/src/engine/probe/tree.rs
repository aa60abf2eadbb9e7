//! One type's schema as a flat tree, in which a block, a nested type and an object are all alike.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::Value as Json;

use crate::engine::plugin::messages::{AnyAttribute, Block, Nesting};

pub(super) type NodeId = usize;

pub(super) const ROOT: NodeId = 0;

/// In a type with more nodes, blocks of one name and shape are taken to have the same rules, and one is probed.
const MOST_UNSHARED: usize = 2500;
/// The same for the framework, which takes some fifty times as long over each node.
const MOST_UNSHARED_IN_FRAMEWORK: usize = 300;

/// Further down, the paths in the older SDK's errors name any sibling, and another one in each call.
const TRUSTED_DEPTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    String,
    Number,
    Bool,
    Dynamic,
    Object,
    Tuple,
}

#[derive(Debug)]
pub(super) struct Node {
    pub name: String,
    pub parent: NodeId,
    pub children: Vec<NodeId>,
    pub kind: Kind,
    /// The collections around the kind, from the outermost.
    pub collections: Vec<Nesting>,
    /// How it nests, if it is a block.
    pub block: Option<Nesting>,
    pub settable: bool,
    pub required: bool,
    /// What the schema demands of blocks. Zero is no limit.
    pub items: (u64, u64),
    /// The node that is probed in place of this one.
    pub twin: Option<NodeId>,
}

pub(super) struct Tree {
    /// Each after its parent.
    pub nodes: Vec<Node>,
    /// The nodes to ask about, level by level, without the root.
    pub probed: Vec<NodeId>,
    /// The older SDK's checks see one value at a time. It is guessed from the optional `id` that it gives every type.
    pub older_sdk: bool,
    /// Some of its blocks may stand for others.
    pub is_shared: bool,
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl Tree {
    pub(super) fn new(block: &Block) -> Self {
        let older_sdk = block.attributes.iter().any(|AnyAttribute(it)| it.name == "id" && it.optional && it.computed);
        let mut tree = Self { nodes: Vec::new(), probed: Vec::new(), older_sdk, is_shared: false };
        tree.add(ROOT, "");
        tree.add_block(ROOT, block);
        tree.is_shared = tree.nodes.len() > if older_sdk { MOST_UNSHARED } else { MOST_UNSHARED_IN_FRAMEWORK };
        tree.choose_probed();
        tree
    }

    fn add(&mut self, parent: NodeId, name: &str) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(Node {
            name: name.into(),
            parent,
            children: Vec::new(),
            kind: Kind::Object,
            collections: Vec::new(),
            block: None,
            settable: true,
            required: false,
            items: (0, 0),
            twin: None,
        });
        self.nodes[parent].children.extend((id != ROOT).then_some(id));
        id
    }

    fn add_block(&mut self, parent: NodeId, block: &Block) {
        self.add_attributes(parent, &block.attributes);
        for nested in &block.blocks {
            let id = self.add(parent, &nested.name);
            self.nest(id, nested.nesting());
            self.nodes[id].block = Some(nested.nesting());
            self.nodes[id].items = (nested.min_items, nested.max_items);
            self.nodes[id].required = nested.min_items > 0;
            self.add_block(id, &nested.block);
        }
    }

    fn add_attributes(&mut self, parent: NodeId, attributes: &[AnyAttribute]) {
        for AnyAttribute(attribute) in attributes {
            let id = self.add(parent, &attribute.name);
            match &attribute.nested {
                Some(nested) => {
                    self.nest(id, nested.nesting());
                    self.add_attributes(id, &nested.attributes);
                }
                None => self.set_type(id, &serde_json::from_slice(&attribute.ty).unwrap_or_default()),
            }
            let is_own_id = self.older_sdk && parent == ROOT && attribute.name == "id";
            self.nodes[id].settable &= (attribute.required || attribute.optional) && !is_own_id;
            self.nodes[id].required = attribute.required;
        }
    }

    fn nest(&mut self, id: NodeId, nesting: Nesting) {
        if matches!(nesting, Nesting::List | Nesting::Set | Nesting::Map) {
            self.nodes[id].collections.push(nesting);
        }
    }

    fn set_type(&mut self, id: NodeId, ty: &Json) {
        let nesting = match ty.as_str().or(ty[0].as_str()).unwrap_or_default() {
            "list" => Nesting::List,
            "set" => Nesting::Set,
            "map" => Nesting::Map,
            "object" => {
                for (name, field) in ty[1].as_object().into_iter().flatten() {
                    let child = self.add(id, name);
                    self.set_type(child, field);
                }
                return;
            }
            other => {
                self.nodes[id].kind = match other {
                    "string" => Kind::String,
                    "number" => Kind::Number,
                    "bool" => Kind::Bool,
                    "dynamic" => Kind::Dynamic,
                    _ => Kind::Tuple,
                };
                self.nodes[id].settable = self[id].kind != Kind::Tuple;
                return;
            }
        };
        self.nest(id, nesting);
        self.set_type(id, &ty[1]);
    }

    fn choose_probed(&mut self) {
        let mut shapes = vec![0; self.nodes.len()];
        for (id, node) in self.nodes.iter().enumerate().rev() {
            let children: Vec<u64> = node.children.iter().map(|child| shapes[*child]).collect();
            let shape = (&node.name, node.kind, &node.collections, node.settable, node.required, node.items, children);
            shapes[id] = BuildHasherDefault::<DefaultHasher>::default().hash_one(shape);
        }
        let (mut first_of_shape, mut queue, mut next) = (HashMap::new(), vec![ROOT], 0);
        while let Some(&id) = queue.get(next) {
            next += 1;
            if self.is_shared && self[id].kind == Kind::Object {
                self.nodes[id].twin =
                    Some(*first_of_shape.entry(shapes[id]).or_insert(id)).filter(|first| *first != id);
            }
            if self[id].twin.is_none() {
                queue.extend(self[id].children.iter().filter(|child| self[**child].settable));
            }
        }
        self.probed = queue.split_off(1);
    }

    pub(super) fn child(&self, parent: NodeId, name: &str) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|child| self[*child].name == name)
    }

    /// The node and those around it, from the innermost, without the root.
    pub(super) fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |id| Some(self[*id].parent)).take_while(|id| *id != ROOT)
    }

    /// The outermost set that the node is or lies in.
    pub(super) fn set_around(&self, id: NodeId) -> Option<NodeId> {
        self.lineage(id).filter(|id| self[*id].collections.contains(&Nesting::Set)).last()
    }

    /// As far as the path of an error in this node can be followed. It stops at a set.
    pub(super) fn reported_at(&self, id: NodeId) -> NodeId {
        let id = self.set_around(id).unwrap_or(id);
        let untrusted = if self.older_sdk { self.lineage(id).count().saturating_sub(TRUSTED_DEPTH) } else { 0 };
        self.lineage(id).nth(untrusted).unwrap_or(id)
    }

    /// As the older SDK writes it, with each index 0: `rule.0.ports`.
    pub(super) fn path(&self, id: NodeId) -> String {
        let outer =
            self.lineage(id).skip(1).map(|id| format!("{}.{}", self[id].name, "0.".repeat(self[id].collections.len())));
        outer.fold(self[id].name.clone(), |path, outer| outer + &path)
    }
}
