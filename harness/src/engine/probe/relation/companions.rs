//! What must, and what may not, be set beside a node. An error of relation hides those of its value.

use std::collections::{BTreeMap, BTreeSet};

use tfcase_validator::internal::rules::RelationKind;

use super::wording::Claim;
use crate::engine::probe::config::{Config, Given};
use crate::engine::probe::tree::{NodeId, Tree};

#[derive(Default)]
pub(in crate::engine::probe) struct Companions {
    needs: BTreeMap<NodeId, BTreeSet<NodeId>>,
    excludes: BTreeMap<NodeId, BTreeSet<NodeId>>,
}

impl Companions {
    pub(super) fn note(&mut self, claim: &Claim) {
        match claim.kind {
            RelationKind::AtLeastOne => {}
            RelationKind::RequiredWith => self.needs.entry(claim.owner).or_default().extend(&claim.members),
            RelationKind::AtMostOne => {
                for member in &claim.members {
                    self.excludes.entry(*member).or_default().extend(claim.members.iter().filter(|it| *it != member));
                }
            }
        }
    }

    pub(super) fn has_conflicts(&self, node: NodeId) -> bool {
        self.excludes.contains_key(&node)
    }

    /// Sets a node, the blocks around it and all that they need, unless any of that conflicts with what is set.
    pub(in crate::engine::probe) fn add(&self, tree: &Tree, config: &mut Config, node: NodeId) -> bool {
        let (mut added, mut pending) = (BTreeSet::new(), vec![node]);
        while let Some(node) = pending.pop() {
            for node in tree.lineage(node).take_while(|node| !config.contains_key(node)) {
                if added.insert(node) {
                    pending.extend(self.needs.get(&node).into_iter().flatten());
                }
            }
        }
        let fits = !added.iter().filter_map(|node| self.excludes.get(node)).flatten().any(|it| config.contains_key(it));
        if fits {
            config.extend(added.into_iter().map(|node| (node, Given::Sample)));
        }
        fits
    }

    /// The least that holds these nodes, whether or not they conflict.
    pub(super) fn around(&self, tree: &Tree, nodes: impl IntoIterator<Item = NodeId>) -> Config {
        let alone = |node| {
            let mut config = Config::new();
            self.add(tree, &mut config, node);
            config
        };
        nodes.into_iter().flat_map(alone).collect()
    }
}
