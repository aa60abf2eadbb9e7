//! Turns what was learnt about the nodes of a tree into the rules that are stored.

use std::collections::BTreeMap;

use tfcase_validator::internal::rules::{BlockRules, Check, Relation, TypeRules};

use super::relation::Verified;
use super::tree::{Kind, NodeId, ROOT, Tree};

pub(super) struct Findings<'a> {
    pub tree: &'a Tree,
    pub values: BTreeMap<NodeId, Vec<Check>>,
    pub sizes: BTreeMap<NodeId, Vec<Check>>,
    pub relations: Vec<Verified>,
}

impl Findings<'_> {
    pub(super) fn rules(&self) -> TypeRules {
        let mut rules = TypeRules { older_sdk: self.tree.older_sdk, blocks: Vec::new() };
        self.place(ROOT, &mut rules, &mut BTreeMap::new());
        rules
    }

    /// Adds a block's rules after those of its nested blocks, and gives its place if it has any.
    fn place(&self, block: NodeId, all: &mut TypeRules, done: &mut BTreeMap<NodeId, Option<usize>>) -> Option<usize> {
        let block = self.tree[block].twin.unwrap_or(block);
        if let Some(place) = done.get(&block) {
            return *place;
        }
        let mut rules = BlockRules { relations: self.relations_in(block), ..BlockRules::default() };
        for &child in &self.tree[block].children {
            let name = || self.tree[child].name.clone();
            let checks = |all: &BTreeMap<NodeId, Vec<Check>>| all.get(&child).filter(|it| !it.is_empty()).cloned();
            rules.values.extend(checks(&self.values).map(|checks| (name(), checks)));
            rules.sizes.extend(checks(&self.sizes).map(|checks| (name(), checks)));
            if self.tree[child].kind == Kind::Object {
                rules.nested.extend(self.place(child, all, done).map(|place| (name(), place)));
            }
        }
        let place = (rules != BlockRules::default()).then(|| {
            all.blocks.iter().position(|known| *known == rules).unwrap_or_else(|| {
                all.blocks.push(rules);
                all.blocks.len() - 1
            })
        });
        done.insert(block, place);
        place
    }

    /// Claims that differ only in their owner become one relation.
    fn relations_in(&self, block: NodeId) -> Vec<Relation> {
        let mut relations: Vec<Relation> = Vec::new();
        for found in self.relations.iter().filter(|found| self.tree[found.claim.owner].parent == block) {
            let mut relation = Relation {
                kind: found.claim.kind,
                members: found.claim.members.iter().map(|member| self.path_from(block, *member)).collect(),
                owners: Vec::new(),
                headline: found.claim.headline.clone(),
                unless_blank: found.unless_blank,
                even_unknown: found.even_unknown,
            };
            relation.members.sort();
            // A block that stands for its twins has other surroundings than they.
            if self.tree.is_shared && relation.members.iter().any(|path| path.starts_with("..")) {
                continue;
            }
            let same = relations.iter().position(|known| Relation { owners: Vec::new(), ..known.clone() } == relation);
            let at = same.unwrap_or_else(|| {
                relations.push(relation);
                relations.len() - 1
            });
            relations[at].owners.push(self.tree[found.claim.owner].name.clone());
        }
        relations
    }

    fn path_from(&self, block: NodeId, member: NodeId) -> String {
        let outer: Vec<NodeId> = self.tree.lineage(self.tree[member].parent).collect();
        let up = self.tree.lineage(block).take_while(|node| !outer.contains(node)).map(|_| "..");
        let down = outer.iter().rev().filter(|node| self.tree.lineage(block).all(|own| own != **node));
        up.chain(down.chain([&member]).map(|node| self.tree[*node].name.as_str())).collect::<Vec<_>>().join("/")
    }
}
