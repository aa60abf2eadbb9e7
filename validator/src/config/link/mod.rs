//! Follows module calls to build the tree, and checks how its modules fit together.

mod calls;
mod constants;
mod imports;
mod installed;
mod passing;
mod root;
mod root_values;
mod source;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

pub(crate) use root::unknown_backend;
pub(crate) use root_values::{RootValues, VariableFlag, VariableSources};

use super::{Environment, Loader, Module};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode};
use crate::schema::{Constraints, ProviderSource, Version};
use crate::source::Text;

/// A root module and everything that it calls.
#[derive(Debug)]
pub(crate) struct Tree {
    pub root: Arc<Node>,
    pub values: RootValues,
    /// Every provider that a module uses, with the constraints of all of them.
    pub requirements: BTreeMap<ProviderSource, Constraints>,
    /// The versions that `.terraform.lock.hcl` selects.
    pub locked: BTreeMap<ProviderSource, Version>,
}

/// One module, with the modules that its calls lead to. Calls that lead to the same share one node.
#[derive(Debug)]
pub(crate) struct Node {
    pub module: Arc<Module>,
    /// By the name of the call. A module that could not be loaded is absent, and has been reported.
    pub children: BTreeMap<Text, Arc<Node>>,
}

impl Loader<'_> {
    /// The tree under a root module. Each module's own diagnostics are given once, however often it is called.
    pub(crate) fn tree(&self, folder: &str, variables: &VariableSources, out: &mut Diagnostics) -> Tree {
        let module = self.module(folder).unwrap_or_else(|problem| {
            out.push(
                Diagnostic::error(LinkCode::ModuleNotFound, None)
                    .summary("Failed to read module directory")
                    .detail(format!("The folder `{folder}` cannot be read: {problem}.")),
            );
            Arc::new(Module { folder: folder.into(), ..Module::default() })
        });
        let mut found = Diagnostics::new();
        let environment = Environment::at_init(self.files, folder);
        let values = RootValues::read(self, &module, variables, &mut found);
        let constants = constants::Constants::of_root(&environment, &values, &module, &mut found);
        let (root, modules) = calls::follow(self, &module, &constants, &mut found);
        passing::check(&root, &mut found);
        root::check(&root.module, &mut found);
        imports::check(&root, &constants::Constants::new(&environment, &root.module), &mut found);
        let mut requirements = BTreeMap::new();
        for module in &modules {
            out.extend(module.diagnostics.iter().cloned());
            require_providers(module, &mut requirements);
        }
        // A mistake in a module that is called twice has been found twice.
        let mut seen = FxHashSet::default();
        out.extend(found.into_iter().filter(|it| seen.insert((it.0.code, it.0.span, it.0.detail.clone()))));
        Tree { root, values, requirements, locked: installed::locked_providers(self, folder, out) }
    }
}

fn require_providers(module: &Module, all: &mut BTreeMap<ProviderSource, Constraints>) {
    let mut require = |local_name: &str, versions: Option<&Constraints>| {
        let known = all.entry(module.provider_source(local_name)).or_default();
        *known = std::mem::take(known).and(versions.cloned().unwrap_or_default());
    };
    for (name, requirement) in &module.requirements {
        require(name, Some(&requirement.versions));
    }
    for provider in &module.providers {
        require(&provider.name.local_name, provider.versions.as_ref());
    }
    let imported = module.imports.iter().filter_map(|import| import.provider.as_ref());
    let used = module.resources.values().map(|resource| &resource.provider).chain(imported);
    for name in used.map(|provider| &provider.local_name).collect::<FxHashSet<_>>() {
        require(name, None);
    }
}
