//! Learns how many elements a collection may have, where the schema does not say.

use std::sync::LazyLock;

use regex::Regex;
use tfcase_validator::internal::rules::{Check, Test};

use super::batch::Oracle;
use super::config::Given;
use super::session::Refusal;
use super::tree::{Kind, Node};
use crate::engine::plugin::messages::Nesting;

/// A greater limit is not found.
const MANY: usize = 101;
/// The same for objects, each of which costs the provider as much as all its attributes.
const MANY_OBJECTS: usize = 11;

static LEAST: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:requires|must contain at least) (\d+) (?:item minimum|elements)").expect("it is valid")
});
static MOST: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:supports|at most) (\d+) (?:item maximum|elements)").expect("it is valid"));

/// The older SDK states the limits of blocks in its schema. Empty objects in a set would count as one.
pub(super) fn is_worth_asking(node: &Node, older_sdk: bool) -> bool {
    let collapses = node.collections.first() == Some(&Nesting::Set) && matches!(node.kind, Kind::Object | Kind::Bool);
    !(node.collections.is_empty() || collapses || older_sdk && node.block.is_some())
}

pub(super) async fn learn(oracle: Oracle, node: &Node) -> Vec<Check> {
    let mut checks = Vec::new();
    // No blocks at all is a matter of relations.
    let few = usize::from(node.block.is_some());
    if let Some((least, headline)) = limit(&LEAST, &oracle.ask(Given::Elements(few)).await)
        && (few + 1..MANY).contains(&least)
        && (least == few + 1 || limit(&LEAST, &oracle.ask(Given::Elements(least - 1)).await).is_some())
    {
        checks.push(Check { any_of: vec![Test::Range(Some(least as f64), None)], headline });
    }
    for many in [2, if node.kind == Kind::Object { MANY_OBJECTS } else { MANY }] {
        if let Some((most, headline)) = limit(&MOST, &oracle.ask(Given::Elements(many)).await)
            && most < many
            && (most + 1 == many || limit(&MOST, &oracle.ask(Given::Elements(most + 1)).await).is_some())
        {
            checks.push(Check { any_of: vec![Test::Range(None, Some(most as f64))], headline });
            break;
        }
    }
    checks
}

fn limit(wording: &Regex, refusals: &[Refusal]) -> Option<(usize, String)> {
    let read = |refusal: &Refusal| Some((wording.captures(&refusal.detail)?[1].parse().ok()?, refusal.summary.clone()));
    refusals.iter().find_map(read)
}
