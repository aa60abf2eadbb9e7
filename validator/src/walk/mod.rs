//! Evaluates the declarations of a module in the order of its graph.

mod call;
mod condition;
mod import;
mod instance;
mod output;
mod provisioner;
mod repetition;
mod resource;
mod unknown;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::instance::Instance;
use crate::config::{Environment, Loader, Tree};
use crate::diagnostic::Diagnostics;
use crate::eval::Budget;
use crate::resolve::{Providers, ResolvedModule, resolve, with_nearest_schemas};
use crate::schema::{BlockSchema, Schemas};
use crate::source::{Sources, path};
use crate::value::{Type, Value};

/// One walk from one root module, and what all the modules under it share.
struct Walk<'a> {
    environment: &'a Environment<'a>,
    sources: &'a Sources,
    providers: &'a Providers<'a>,
    budget: &'a Budget,
    /// For each resource type, an instance with every attribute unknown.
    unknown_instances: RefCell<FxHashMap<*const BlockSchema, Value>>,
}

/// Everything that is wrong with the root module in `folder` and the modules that it calls.
pub(crate) fn validate(loader: &Loader, schemas: &Schemas, folder: &str) -> Diagnostics {
    let mut out = Vec::new();
    let tree = loader.tree(folder, &mut out);
    with_nearest_schemas(schemas, &tree, &mut out, |providers, out| check(loader, &tree, providers, folder, out));
    out
}

fn check(loader: &Loader, tree: &Tree, providers: &Providers, folder: &str, out: &mut Diagnostics) {
    let (files, sources, budget) = (loader.files, &loader.sources, Budget::default());
    let root = resolve(&tree.root, providers, sources, out);
    let selected = files.read(&path::join(folder, ".terraform/environment")).unwrap_or_else(|_| b"default".into());
    let environment = Environment {
        files,
        root: folder,
        working_folder: Value::unknown_not_null(Type::String),
        workspace: Value::string(String::from_utf8_lossy(&selected).trim()),
        providers: Some(providers),
    };
    let environment = &environment;
    let walk = Walk { environment, sources, providers, budget: &budget, unknown_instances: RefCell::default() };
    walk.with_unknown_variables(&root, true, &mut FxHashMap::default(), out);
    out.extend(budget.refusal());
}

impl<'a> Walk<'a> {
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
        resolved.in_order().for_each(|declaration| instance.visit(declaration, out));
        instance.finish(out);
        walked.insert(resolved, instance.clone());
        instance
    }
}
