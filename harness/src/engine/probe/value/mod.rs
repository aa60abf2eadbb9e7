//! Learns which values one string or number may have.
//!
//! Messages only suggest tests. A test becomes a rule once the provider has refused what lies just outside it, and
//! has accepted nothing that it refuses.

mod evidence;
mod formats;
mod memory;
mod message;
mod number;
mod pattern;
mod resource_id;
mod shape;
mod stated;
mod text;

use evidence::Evidence;
pub(super) use memory::{Lesson, Memory};
use serde::{Deserialize, Serialize};
use tfcase_validator::internal::rules::{Check, Test};

use super::batch::Oracle;
use super::tree::{Kind, NodeId, Tree};

/// How well the checks predict the refusals that were seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Knowledge {
    Unrestricted,
    Exact,
    Partial,
    Opaque,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Found {
    pub checks: Vec<Check>,
    pub knowledge: Knowledge,
    /// Values at the edges of the checks, each with whether it is accepted.
    examples: Vec<(String, bool)>,
}

impl Found {
    /// Some values that the provider takes: all of a short list.
    pub(super) fn accepted(&self) -> Vec<String> {
        let listed = self.checks.iter().flat_map(|check| &check.any_of).flat_map(|test| match test {
            Test::OneOf(values) | Test::OneOfAnyCase(values) => &values[..],
            _ => &[],
        });
        let seen = self.examples.iter().filter(|(_, accepted)| *accepted).map(|(value, _)| value);
        listed.take(12).chain(seen.take(1)).filter(|value| !value.is_empty()).cloned().collect()
    }
}

pub(super) async fn learn(oracle: Oracle, tree: &Tree, node: NodeId, memory: &Memory) -> Found {
    let mut evidence = Evidence::new(oracle, tree, node);
    let is_number = tree[node].kind == Kind::Number;
    evidence.ask_all(if is_number { number::opening() } else { text::opening() }).await;
    if evidence.refused().next().is_none() {
        return Found { checks: Vec::new(), knowledge: Knowledge::Unrestricted, examples: Vec::new() };
    }
    evidence.ask(if is_number { "1" } else { text::WORD }).await;
    // A map may be refused for its key, and the framework may refuse a value for the sake of another.
    let refusals_are_own =
        tree.older_sdk && !tree[node].collections.contains(&crate::engine::plugin::messages::Nesting::Map);
    let fingerprint = evidence.fingerprint(refusals_are_own);
    if let Some(found) = memory.recall(&fingerprint, &mut evidence).await {
        return found;
    }
    let tests =
        if is_number { number::learn(&mut evidence).await } else { text::learn(&mut evidence, refusals_are_own).await };
    let found = evidence.conclude(tests);
    memory.keep(Lesson { fingerprint, found: found.clone() });
    found
}
