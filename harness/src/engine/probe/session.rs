//! The calls about one type: whose each error is, and when to stop asking.

use std::io;

use super::config::{self, Config};
use super::tree::{NodeId, ROOT, Tree};
use crate::engine::plugin::Verdict;
use crate::engine::plugin::messages::Diagnostic;

/// After so many crashes, a type keeps the rules that were verified until then.
const MOST_CRASHES: usize = 6;

pub(super) type Validate<'a> = dyn FnMut(Vec<u8>) -> Verdict + 'a;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Refusal {
    pub at: NodeId,
    pub summary: String,
    pub detail: String,
}

/// How much may be asked about one type.
#[derive(Clone, Copy)]
pub(super) enum Allowance {
    Calls(usize),
    /// Attributes and blocks in all the calls together.
    Fields(usize),
}

pub(super) struct Session<'a> {
    pub tree: &'a Tree,
    validate: &'a mut Validate<'a>,
    left: Allowance,
    pub calls: usize,
    pub crashes: usize,
    /// The provider could not be started again.
    pub failure: Option<io::Error>,
}

impl<'a> Session<'a> {
    pub(super) fn new(tree: &'a Tree, allowance: Allowance, validate: &'a mut Validate<'a>) -> Self {
        Self { tree, validate, left: allowance, calls: 0, crashes: 0, failure: None }
    }

    pub(super) fn allowance_left(&self) -> usize {
        if self.crashes >= MOST_CRASHES || self.failure.is_some() {
            return 0;
        }
        let (Allowance::Calls(left) | Allowance::Fields(left)) = self.left;
        left
    }

    /// The errors in a fixed order. Nothing if there is no answer.
    pub(super) fn ask(&mut self, config: &Config) -> Option<Vec<Refusal>> {
        if self.allowance_left() == 0 {
            return None;
        }
        self.calls += 1;
        let (msgpack, fields) = config::msgpack(self.tree, config);
        match &mut self.left {
            Allowance::Calls(left) => *left -= 1,
            Allowance::Fields(left) => *left = left.saturating_sub(fields),
        }
        let answer = (self.validate)(msgpack);
        let answer = answer.map_err(|error| self.failure = Some(error)).ok()?;
        self.crashes += usize::from(answer.is_none());
        let mut refusals: Vec<_> = answer?.into_iter().map(|error| self.place(error)).collect();
        refusals.sort_by(|a, b| (a.at, &a.summary, &a.detail).cmp(&(b.at, &b.summary, &b.detail)));
        Some(refusals)
    }

    fn place(&self, error: Diagnostic) -> Refusal {
        let names = error.path.steps.iter().filter_map(|step| step.name.as_deref());
        let at = names.fold(ROOT, |at, name| self.tree.child(at, name).unwrap_or(at));
        Refusal { at: self.tree.reported_at(at), summary: error.summary, detail: without_set_elements(error.detail) }
    }
}

/// The framework writes a set's whole element where a path has an index.
fn without_set_elements(mut text: String) -> String {
    while let Some(start) = text.find("[Value(") {
        let Some(length) = text[start..].find(")]") else { break };
        text.replace_range(start..start + length + 2, "[0]");
    }
    text
}
