//! An entry of `vars` or `given` goes together with the block that it is for.

use std::collections::{BTreeMap, HashSet};

use crate::corpus::case::{GivenKind, Input, Values, given_blocks};
use crate::engine::release::Blocks;

/// The kind and labels of a block.
type Header = (&'static str, Vec<String>);

/// The `vars` and `given` of a case before its reduction.
#[derive(Default)]
pub(super) struct PlanValues {
    vars: Values,
    given: BTreeMap<String, Values>,
    declared: HashSet<Header>,
}

impl PlanValues {
    pub(super) fn of(vars: &Values, forms: &[&Input]) -> Self {
        Self { vars: vars.clone(), given: forms[0].given.clone(), declared: declared_in(forms) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.vars.is_empty() && self.given.is_empty()
    }

    pub(super) fn has_vars(&self) -> bool {
        !self.vars.is_empty()
    }

    /// Without the entries whose block is gone from every form of the case. One that never had a block stays.
    pub(super) fn left_for(&self, forms: &[&Input]) -> (Values, BTreeMap<String, Values>) {
        let declared = declared_in(forms);
        let is_gone = |header: Header| self.declared.contains(&header) && !declared.contains(&header);
        let (mut vars, mut given) = (self.vars.clone(), self.given.clone());
        vars.retain(|name, _| !is_gone(("variable", vec![name.clone()])));
        given.retain(|address, _| !given_blocks(address).into_iter().flatten().map(header).any(is_gone));
        (vars, given)
    }
}

fn header((kind, labels): (GivenKind, Vec<&str>)) -> Header {
    let kind = match kind {
        GivenKind::DataSource => "data",
        GivenKind::Resource => "resource",
        GivenKind::ModuleCall => "module",
    };
    (kind, labels.into_iter().map(String::from).collect())
}

fn declared_in(forms: &[&Input]) -> HashSet<Header> {
    let mut declared = HashSet::new();
    for blocks in forms.iter().map(|input| Blocks::of(input)) {
        for (kind, labels) in [("variable", 1), ("module", 1), ("resource", 2), ("data", 2)] {
            let found = blocks.find(kind, labels).into_iter().filter(|block| kind != "variable" || block.is_in_root());
            declared.extend(found.map(|block| (kind, block.labels)));
        }
    }
    declared
}
