//! Learns a provider's rules by asking it to validate made-up configurations. docs/rules.md describes the method.
//!
//! Nothing here reads a clock or draws a random number, and types are probed in order: the same program gives the same
//! rules.

mod assemble;
mod batch;
mod config;
mod journal;
mod relation;
mod session;
mod size;
#[cfg(test)]
mod tests;
mod tree;
mod value;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use tfcase_validator::internal::rules::RelationKind;

use super::plugin::messages::Block;
use super::plugin::{Subject, Verdict};
use assemble::Findings;
use batch::Learner;
use config::Config;
pub(crate) use journal::Entry;
use journal::Journal;
pub use journal::Tally;
use relation::{Claim, Relations};
use session::{Allowance, Session};
use tree::{Kind, ROOT, Tree};
use value::{Knowledge, Memory};

/// A call costs a provider time in proportion to the type's size, so this bounds calls times nodes. A limit of
/// time would make the rules depend on the machine.
const EFFORT: usize = 6_000_000;
/// The framework takes that time for each attribute and block in the call, so this bounds those times nodes.
const FRAMEWORK_EFFORT: usize = 12_000_000;
/// The older SDK checks the schemas of all its types whenever it validates the provider block.
const PROVIDER_EFFORT: usize = 100_000;

/// Probes each subject that the journal does not hold yet, of a provider that has so many types in all.
/// `progress` hears how many are done.
pub(crate) fn learn_all(
    validate: &mut dyn FnMut(Subject, Vec<u8>) -> Verdict,
    subjects: &[(Subject, &Block)],
    all_types: usize,
    journal: &Path,
    progress: &dyn Fn(usize),
) -> io::Result<Vec<Entry>> {
    let (mut journal, mut entries) = Journal::open(journal)?;
    let memory = Memory::of(entries.iter().flat_map(|entry| &entry.lessons));
    for (subject, block) in subjects.iter().skip(entries.len()) {
        progress(entries.len());
        let mut validate = |config| validate(*subject, config);
        let mut tree = Tree::new(block);
        tree.older_sdk =
            is_older_sdk(&mut Session::new(&tree, Allowance::Calls(1), &mut validate)).unwrap_or(tree.older_sdk);
        let allowance = match subject {
            Subject::Provider => Allowance::Calls(PROVIDER_EFFORT / all_types),
            _ if tree.older_sdk => Allowance::Calls(EFFORT / tree.nodes.len()),
            _ => Allowance::Fields(FRAMEWORK_EFFORT / tree.nodes.len()),
        };
        let entry = learn(*subject, Session::new(&tree, allowance, &mut validate), &memory)?;
        journal.add(&entry)?;
        entries.push(entry);
    }
    Ok(entries)
}

/// The two libraries word a missing argument differently. Nothing if none is missing.
fn is_older_sdk(session: &mut Session) -> Option<bool> {
    session.ask(&Config::new())?.iter().find_map(|refusal| match refusal.summary.as_str() {
        "Missing required argument" | "Invalid combination of arguments" => Some(true),
        "Missing Configuration for Required Attribute" | "Missing Attribute Configuration" => Some(false),
        _ => None,
    })
}

fn learn(subject: Subject, mut session: Session, memory: &Memory) -> io::Result<Entry> {
    let tree = session.tree;
    let mut relations = Relations::discover(&mut session, subject == Subject::Provider);

    let scalars = tree.probed.iter().copied().filter(|node| matches!(tree[*node].kind, Kind::String | Kind::Number));
    let learners = scalars.map(|node| {
        let lane = if relations.pathless { ROOT } else { tree.reported_at(node) };
        Learner::new(node, lane, |oracle| value::learn(oracle, tree, node, memory))
    });
    let learners: Vec<_> = learners.collect();
    let attributes = learners.len();
    let values = batch::run(&mut session, &relations.companions, learners);

    let accepted: BTreeMap<_, _> = values.iter().map(|(node, found)| (*node, found.accepted())).collect();
    let mut verified = relations.verify(&mut session, &accepted);
    // An argument that a provider block lacks may come from the environment.
    let needs_no_argument = |claim: &Claim| {
        claim.kind == RelationKind::AtMostOne || claim.members.iter().all(|member| tree[*member].block.is_some())
    };
    verified.retain(|found| subject != Subject::Provider || needs_no_argument(&found.claim));

    let collections = tree.probed.iter().copied().filter(|node| size::is_worth_asking(&tree[*node], tree.older_sdk));
    let mut sizes = BTreeMap::new();
    // One level at a time, as an error in the size of a block hides those inside it.
    for level in collections.collect::<Vec<_>>().chunk_by(|a, b| tree.lineage(*a).count() == tree.lineage(*b).count()) {
        let learner = |&node| Learner::new(node, tree.reported_at(node), |oracle| size::learn(oracle, &tree[node]));
        sizes.extend(batch::run(&mut session, &relations.companions, level.iter().map(learner).collect()));
    }
    if let Some(failure) = session.failure {
        return Err(failure);
    }

    let count = |knowledge| values.iter().filter(|(_, found)| found.knowledge == knowledge).count();
    let mut tally = Tally {
        attributes,
        restricted: values.len() - count(Knowledge::Unrestricted),
        exact: count(Knowledge::Exact),
        partial: count(Knowledge::Partial),
        unasked: attributes - values.len(),
        relations: 0,
        calls: session.calls,
        crashes: session.crashes,
    };
    let values = values.into_iter().map(|(node, found)| (node, found.checks)).collect();
    let rules = Findings { tree, values, sizes, relations: verified }.rules();
    tally.relations = rules.blocks.iter().map(|block| block.relations.len()).sum();
    Ok(Entry { key: subject.to_string(), rules, tally, lessons: memory.take_new() })
}
