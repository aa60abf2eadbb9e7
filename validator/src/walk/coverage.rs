//! How far each resource, data source and module call of a tree could be checked.

use rustc_hash::FxHashSet;

use crate::config::{Module, Tree};
use crate::diagnostic::{Diagnostic, LinkCode};
use crate::resolve::Providers;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coverage {
    Checked,
    NearestSchema,
    NoSchema,
    ModuleNotInstalled,
    OlderLanguage,
}

/// The blocks of one module, in an order that is the same whoever calls it.
#[derive(Clone, Debug)]
pub struct ModuleCoverage {
    pub folder: String,
    pub blocks: Vec<Coverage>,
}

/// `providers` are without their stand-ins, and `found` is what validating the tree gave.
pub(super) fn of_tree(tree: &Tree, providers: &Providers, found: &[Diagnostic]) -> Vec<ModuleCoverage> {
    let warnings = found.iter().filter(|it| it.0.code == LinkCode::ModuleNotInstalled.into());
    let not_installed: FxHashSet<_> = warnings.filter_map(|warning| warning.0.span).collect();
    let of_module = |module: &Module| {
        let resources = module.resources.values().map(|resource| match providers.has_schema(module, resource) {
            None => Coverage::NearestSchema,
            Some(true) => Coverage::Checked,
            Some(false) => Coverage::NoSchema,
        });
        let calls = module.calls.values().map(|call| match not_installed.contains(&call.header) {
            true => Coverage::ModuleNotInstalled,
            false => Coverage::Checked,
        });
        ModuleCoverage { folder: module.folder.clone(), blocks: resources.chain(calls).collect() }
    };
    tree.modules().into_iter().map(of_module).collect()
}

pub(super) fn of_older_language(tree: &Tree) -> Vec<ModuleCoverage> {
    let blocks = |module: &Module| vec![Coverage::OlderLanguage; module.resources.len() + module.calls.len()];
    tree.modules().into_iter().map(|it| ModuleCoverage { folder: it.folder.clone(), blocks: blocks(it) }).collect()
}
