//! Checks a whole configuration: resolves its references, evaluates its expressions and looks for cycles.

mod call;
mod condition;
mod cycle;
mod graph;
mod import;
mod module;
mod order;
mod output;
mod provider;
mod provisioner;
mod reference;
mod repetition;
mod resource;
mod schema_path;
mod scope;

use crate::config::{Loader, Tree};
use crate::diagnostic::Diagnostics;
use crate::eval::Budget;
use crate::schema::Schemas;
use crate::source::{Files, Sources};

/// One check of one root module, and what all the modules under it share.
struct Run<'a> {
    files: &'a dyn Files,
    sources: &'a Sources,
    root: &'a str,
    providers: provider::Providers<'a>,
    budget: &'a Budget,
}

/// Everything that is wrong with the root module in `folder` and the modules that it calls.
pub(crate) fn check(loader: &Loader, files: &dyn Files, schemas: &Schemas, folder: &str) -> Diagnostics {
    let mut out = Vec::new();
    let tree: Tree = loader.tree(folder, &mut out);
    let budget = Budget::default();
    let providers = provider::Providers::new(schemas, &tree);
    let run = Run { files, sources: &loader.sources, root: &tree.root.module.folder, providers, budget: &budget };
    let mut checked = module::Checked::new();
    let root = module::check(&run, &tree.root, true, &mut checked, &mut out);
    let whole = cycle::Configuration::new(&root);
    whole.report_cycles(&mut out);
    whole.report_provider_blocks(&mut out);
    out.extend(run.providers.diagnostics());
    out.extend(budget.refusal());
    out
}
