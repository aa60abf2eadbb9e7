//! Evaluates the declarations of a module in the order of its graph. `validate` is the walk in which variables are
//! unknown, and `plan` the walk in which they are known.

mod call;
mod condition;
mod coverage;
mod import;
mod instance;
mod output;
mod plan;
mod provider;
mod provisioner;
mod repetition;
mod resource;
mod unknown;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use coverage::{Coverage, ModuleCoverage};
pub(crate) use plan::{Action, Change, Planned, plan};
pub use plan::{Assertion, PlanOptions};

use self::instance::Instance;
use crate::config::{Environment, Loader, Tree, ValidateOptions, older_language};
use crate::diagnostic::Diagnostics;
use crate::eval::Budget;
use crate::resolve::{Providers, ResolvedModule, contradictory_constraints, resolve, with_nearest_schemas};
use crate::schema::{BlockSchema, Schemas};
use crate::source::Sources;
use crate::value::{Type, Value};

/// One walk from one root module, and what all the modules under it share.
struct Walk<'a> {
    environment: &'a Environment<'a>,
    sources: &'a Sources,
    providers: &'a Providers<'a>,
    budget: &'a Budget,
    /// The root's outputs go to a caller, not into the state.
    is_reusable: bool,
    /// For each resource type, an instance with every attribute unknown.
    unknown_instances: RefCell<FxHashMap<*const BlockSchema, Value>>,
}

/// Everything that is wrong with the root module in `folder` and the modules that it calls, and how far they were checked.
pub(crate) fn validate(
    loader: &Loader,
    schemas: &Schemas,
    folder: &str,
    options: &ValidateOptions,
) -> (Diagnostics, Vec<ModuleCoverage>) {
    let mut out = Vec::new();
    let tree = loader.tree(folder, options, &mut out);
    if let Some(warning) = options.skips_older_languages.then(|| older_language(&tree)).flatten() {
        return (vec![warning], coverage::of_older_language(&tree));
    }
    let providers = validate_tree(loader, schemas, &tree, &mut out);
    let coverage = coverage::of_tree(&tree, &providers, &out);
    (out, coverage)
}

/// Gives the providers with only those schemas that are of the versions in use.
fn validate_tree<'a>(loader: &Loader, schemas: &'a Schemas, tree: &'a Tree, out: &mut Diagnostics) -> Providers<'a> {
    out.extend(contradictory_constraints(schemas, tree));
    with_nearest_schemas(schemas, tree, out, |providers, out| {
        let root = resolve(&tree.root, providers, loader.sources, out);
        let (environment, budget) = (environment(loader, tree, providers), Budget::default());
        let walk =
            Walk { is_reusable: tree.is_reusable, ..Walk::new(&environment, loader.sources, providers, &budget) };
        walk.with_unknown_variables(&root, true, &mut FxHashMap::default(), out);
        environment.features.report(tree, out);
        out.extend(budget.refusal());
    })
}

fn environment<'a>(loader: &'a Loader, tree: &'a Tree, providers: &'a Providers) -> Environment<'a> {
    let (files, root) = (loader.files, &tree.root.module.folder);
    Environment {
        files,
        root,
        working_folder: Value::unknown_not_null(Type::String),
        workspace: tree.workspace.as_deref().map_or_else(|| Value::unknown_not_null(Type::String), Value::string),
        providers: Some(providers),
        blind_spots: None,
        features: Default::default(),
    }
}

impl<'a> Walk<'a> {
    fn new(
        environment: &'a Environment<'a>,
        sources: &'a Sources,
        providers: &'a Providers<'a>,
        budget: &'a Budget,
    ) -> Self {
        Self { environment, sources, providers, budget, is_reusable: false, unknown_instances: RefCell::default() }
    }

    /// Its variables are unknown whoever calls it, so one instance stands for all the calls of a module.
    fn with_unknown_variables(
        &'a self,
        resolved: &'a ResolvedModule<'a>,
        is_root: bool,
        walked: &mut FxHashMap<*const ResolvedModule<'a>, Rc<Instance<'a>>>,
        out: &mut Diagnostics,
    ) -> Rc<Instance<'a>> {
        if let Some(instance) = walked.get(&std::ptr::from_ref(resolved)) {
            return instance.clone();
        }
        let children = resolved.children.iter();
        let children = children.map(|(name, child)| (*name, self.with_unknown_variables(child, false, walked, out)));
        let instance = Rc::new(Instance::new(self, resolved, is_root, children.collect()));
        unknown::declare(&instance);
        let declarations = resolved.order().iter().filter_map(|&vertex| resolved.declaration(vertex));
        declarations.for_each(|declaration| instance.visit(declaration, out));
        instance.finish(out);
        walked.insert(resolved, instance.clone());
        instance
    }
}
