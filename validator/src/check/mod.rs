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
use crate::source::{Files, Sources, Text, path};

/// One check of one root module, and what all the modules under it share.
struct Run<'a> {
    files: &'a dyn Files,
    sources: &'a Sources,
    root: &'a str,
    /// The one that is selected in the root module's folder.
    workspace: Text,
    providers: provider::Providers<'a>,
    budget: &'a Budget,
}

/// Everything that is wrong with the root module in `folder` and the modules that it calls.
pub(crate) fn check(loader: &Loader, files: &dyn Files, schemas: &Schemas, folder: &str) -> Diagnostics {
    let mut out = Vec::new();
    let tree: Tree = loader.tree(folder, &mut out);
    let budget = Budget::default();
    let providers = provider::Providers::new(schemas, &tree);
    let selected = files.read(&path::join(folder, ".terraform/environment")).unwrap_or_else(|_| b"default".into());
    let workspace = String::from_utf8_lossy(&selected).trim().into();
    let run = Run { files, sources: &loader.sources, root: folder, workspace, providers, budget: &budget };
    let mut checked = module::Checked::default();
    let root = module::check(&run, &tree.root, true, &mut checked, &mut out);
    let whole = cycle::Configuration::new(&root);
    whole.report_cycles(&mut out);
    whole.report_provider_blocks(&mut out);
    out.extend(run.providers.diagnostics());
    out.extend(budget.refusal());
    out
}
