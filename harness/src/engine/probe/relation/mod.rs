//! Finds which arguments conflict and which need each other, and verifies each such claim.

mod companions;
mod wording;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

pub(super) use companions::Companions;
use tfcase_validator::internal::rules::RelationKind;
pub(super) use wording::{Claim, is_about_presence};

use super::config::{Config, Given};
use super::session::Session;
use super::tree::{Kind, NodeId, ROOT};

/// A claim that held in every experiment.
pub(super) struct Verified {
    pub claim: Claim,
    pub unless_blank: bool,
    pub even_unknown: bool,
}

#[derive(Default)]
pub(super) struct Relations {
    pub companions: Companions,
    /// Errors of value came without a path, so only one value can be asked about at a time.
    pub pathless: bool,
    claims: BTreeSet<Claim>,
    answers: HashMap<Config, Option<Rc<BTreeSet<Claim>>>>,
}

impl Relations {
    /// Sets nothing, each argument alone, and then as much as is not known to conflict. It leaves most calls unused.
    pub(super) fn discover(session: &mut Session, conflicts_only: bool) -> Self {
        let (mut found, tree, reserve) = (Self::default(), session.tree, session.allowance_left() / 3 * 2);
        found.observe(session, Config::new());
        let may_need = |&&node: &&NodeId| {
            // The older SDK cannot name what is inside a set.
            let is_unnamed = tree.older_sdk && tree.set_around(tree[node].parent).is_some();
            tree[node].kind == Kind::Object || !(tree[node].required || is_unnamed)
        };
        for &node in tree.probed.iter().filter(may_need).filter(|_| !conflicts_only) {
            while session.allowance_left() > reserve
                && found.learns_from(session, found.companions.around(tree, [node]))
            {}
        }
        let mut included = BTreeSet::new();
        for &first in &tree.probed {
            let mut again = !included.contains(&first) || found.companions.has_conflicts(first);
            while again && session.allowance_left() > reserve {
                let config = found.filled(session, found.companions.around(tree, [first]), &[]);
                again = found.learns_from(session, config.clone());
                included.extend(config.into_keys().filter(|_| !again));
            }
        }
        found
    }

    fn filled(&self, session: &Session, mut config: Config, without: &[NodeId]) -> Config {
        for &node in &session.tree.probed {
            if !session.tree.lineage(node).any(|node| without.contains(&node)) {
                self.companions.add(session.tree, &mut config, node);
            }
        }
        remove(session, &mut config, without);
        config
    }

    fn learns_from(&mut self, session: &mut Session, config: Config) -> bool {
        let before = self.claims.len();
        self.observe(session, config);
        self.claims.len() > before
    }

    fn observe(&mut self, session: &mut Session, config: Config) -> Option<Rc<BTreeSet<Claim>>> {
        if let Some(known) = self.answers.get(&config) {
            return known.clone();
        }
        let claims = session.ask(&config).map(|refusals| {
            let (presence, values): (Vec<_>, Vec<_>) = refusals.into_iter().partition(is_about_presence);
            self.pathless |=
                session.tree.older_sdk && values.iter().any(|it| it.at == ROOT && it.summary.contains("sample0"));
            Rc::new(presence.iter().flat_map(|refusal| wording::claims(session.tree, refusal)).collect::<BTreeSet<_>>())
        });
        for claim in claims.iter().flat_map(|claims| claims.iter()) {
            if !self.claims.contains(claim) {
                self.companions.note(claim);
                self.claims.insert(claim.clone());
            }
        }
        self.answers.insert(config, claims.clone());
        claims
    }

    /// Verifies each claim, and those that turn up meanwhile. `accepted` holds values that each node is known to take.
    pub(super) fn verify(&mut self, session: &mut Session, accepted: &BTreeMap<NodeId, Vec<String>>) -> Vec<Verified> {
        let (mut tried, mut verified) = (BTreeSet::new(), Vec::new());
        while let Some(claim) = self.claims.difference(&tried).next().cloned() {
            verified.extend(self.verify_one(session, &claim, accepted));
            tried.insert(claim);
        }
        verified.sort_by(|a, b| a.claim.cmp(&b.claim));
        verified
    }

    fn verify_one(
        &mut self,
        session: &mut Session,
        claim: &Claim,
        accepted: &BTreeMap<NodeId, Vec<String>>,
    ) -> Option<Verified> {
        let (tree, mut verified) =
            (session.tree, Verified { claim: claim.clone(), unless_blank: false, even_unknown: true });
        let breaches = breaches(claim);
        for (set, unset) in &breaches {
            let mut config = self.companions.around(tree, set.iter().copied().chain([tree[claim.owner].parent]));
            remove(session, &mut config, unset);
            let mut holds = |this: &mut Self, config: Config| Some(this.observe(session, config)?.contains(claim));
            // An argument names only its first conflict, which may be with a companion of the other.
            let bare: Config = set.iter().flat_map(|it| tree.lineage(*it)).map(|it| (it, Given::Sample)).collect();
            if claim.kind == RelationKind::AtMostOne && tree.older_sdk && holds(self, bare.clone())? {
                config = bare;
            }
            let with = |given: &[(NodeId, Given)]| config.clone().into_iter().chain(given.iter().cloned()).collect();
            holds(self, config.clone())?.then_some(())?;
            verified.unless_blank |= !holds(self, with(&set.iter().map(|it| (*it, Given::Blank)).collect::<Vec<_>>()))?;
            verified.even_unknown &=
                claim.kind == RelationKind::RequiredWith && holds(self, with(&[(claim.owner, Given::Unknown)]))?;
            if tree.older_sdk {
                continue;
            }
            // In the framework a relation may depend on a value, or be one of several alternatives.
            for node in set {
                for value in accepted.get(node).into_iter().flatten() {
                    holds(self, with(&[(*node, Given::Text(value.clone()))]))?.then_some(())?;
                }
            }
            let crowded = self.filled(session, config, unset);
            self.observe(session, crowded)?.contains(claim).then_some(())?;
        }
        (!breaches.is_empty()).then_some(verified)
    }
}

/// The least ways to break a relation: what is set, and what is not.
fn breaches(claim: &Claim) -> Vec<(Vec<NodeId>, Vec<NodeId>)> {
    let members = &claim.members;
    match claim.kind {
        RelationKind::AtLeastOne => vec![(Vec::new(), members.clone())],
        RelationKind::AtMostOne => members.windows(2).map(|pair| (pair.to_vec(), Vec::new())).collect(),
        RelationKind::RequiredWith => {
            members.iter().filter(|it| **it != claim.owner).map(|missing| (vec![claim.owner], vec![*missing])).collect()
        }
    }
}

fn remove(session: &Session, config: &mut Config, nodes: &[NodeId]) {
    config.retain(|node, _| !session.tree.lineage(*node).any(|node| nodes.contains(&node)));
}
