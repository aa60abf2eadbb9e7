//! Follows module calls to build the tree, and checks how its modules fit together.

mod calls;
mod constants;
mod early;
mod encryption;
mod imports;
mod installed;
mod passing;
mod provider_keys;
mod root;
mod root_values;
mod source;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

pub(crate) use root::unknown_backend;
pub(crate) use root_values::{RootValues, VariableFlag, VariableSources};
pub(super) use source::ModuleSource;

use super::{Environment, Generated, Loader, Module, ValidateOptions};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode};
use crate::dialect::Behaviour;
use crate::schema::{Constraints, ProviderSource, Version};
use crate::source::Text;
use crate::value::Value;

/// A root module and everything that it calls.
#[derive(Debug)]
pub(crate) struct Tree {
    pub root: Arc<Node>,
    pub values: RootValues,
    /// Every provider that a module uses, with the constraints of all of them.
    pub requirements: BTreeMap<ProviderSource, Constraints>,
    /// The versions that `.terraform.lock.hcl` selects.
    pub locked: BTreeMap<ProviderSource, Version>,
    /// `terraform.workspace`, if it can be told.
    pub workspace: Option<String>,
    /// The root is a module for others to call, so it has what only a called module may have.
    pub is_reusable: bool,
    /// A file that is not at hand may choose the versions of the providers.
    pub has_generated_requirements: bool,
}

impl Tree {
    /// Each module once, the root first.
    pub(crate) fn modules(&self) -> Vec<&Module> {
        let (mut nodes, mut seen) = (vec![&self.root], FxHashSet::default());
        let (mut modules, mut folders) = (Vec::new(), FxHashSet::default());
        while let Some(node) = nodes.pop() {
            modules.extend(folders.insert(&node.module.folder).then_some(&*node.module));
            nodes.extend(node.children.values().filter(|child| seen.insert(Arc::as_ptr(child))));
        }
        modules
    }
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
    pub(crate) fn tree(&self, folder: &str, options: &ValidateOptions, out: &mut Diagnostics) -> Tree {
        let module = self.root(folder, options).unwrap_or_else(|problem| {
            out.push(
                Diagnostic::error(LinkCode::ModuleNotFound, None)
                    .summary("Failed to read module directory")
                    .detail(format!("The folder `{folder}` cannot be read: {problem}.")),
            );
            Arc::new(Module { folder: folder.into(), dialect: self.dialect, ..Module::default() })
        });
        let mut found = Diagnostics::new();
        let is_early = self.dialect.does(Behaviour::EvaluatesEarly);
        let mut environment = Environment::at_init(self.files, folder);
        let workspace = options.workspace_of(folder, self.files);
        if is_early {
            environment.providers = Some(&early::NoProviders);
            environment.workspace = workspace.as_deref().map_or(environment.workspace, Value::string);
        }
        let mut values = RootValues::read(self, &module, options, &mut found);
        values.complete &= !options.may_get_more_values();
        if !self.dialect.does(Behaviour::ValidatesVariableFiles) {
            let is_seen = |problem: &Diagnostic| is_early && problem.0.code.is_syntax();
            found = found.into_iter().map(|it| if is_seen(&it) { it } else { it.latent() }).collect();
        }
        let known = if is_early {
            // Each gives a mistake only once. The first gives its own as warnings, and its values can come later.
            let early = |is_complete| early::Early::of_root(&environment, &values, &module, is_complete);
            root::check_early(&module, &early(false), &mut found);
            calls::Known::Early(early(!options.may_get_more_values()))
        } else {
            calls::Known::Constants(constants::Constants::of_root(&environment, &values, &module, &mut found))
        };
        let (root, modules) = calls::follow(self, &module, options, &known, &mut found);
        let is_reusable = options.is_one_of_many && root::is_reusable(&module);
        passing::check(&root, is_reusable, &mut found);
        root::check(&root.module, is_reusable, &mut found);
        imports::check(&root, &constants::Constants::new(&environment, &root.module), &mut found);
        let mut requirements = BTreeMap::new();
        for module in &modules {
            out.extend(module.diagnostics.iter().cloned());
            provider_keys::check(module, self.sources, out);
            require_providers(module, &mut requirements);
        }
        // A mistake in a module that is called twice has been found twice.
        let mut seen = FxHashSet::default();
        out.extend(
            found.into_iter().filter(|it| seen.insert((it.0.code, it.0.severity, it.0.span, it.0.detail.clone()))),
        );
        Tree {
            root,
            values,
            requirements,
            locked: installed::locked_providers(self, folder, out),
            workspace,
            is_reusable,
            // A module has only one `required_providers` block.
            has_generated_requirements: options.generated == Generated::Requirements && module.requirements.is_empty(),
        }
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
