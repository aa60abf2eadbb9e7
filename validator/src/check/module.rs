//! Checks one module. Its variables are unknown whoever calls it, so once is enough.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::graph::{Graph, Vertex};
use super::order::order;
use super::scope::ModuleScope;
use super::{Run, call, condition, import, output, provider, resource};
use crate::config::{Module, Node, ProviderRef};
use crate::decode::{Site, dropped_fields};
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::eval::{Reference, StaticPath, Target, references};
use crate::source::Text;

pub(super) struct CheckedModule<'a> {
    pub scope: ModuleScope<'a>,
    pub children: BTreeMap<&'a Text, Rc<CheckedModule<'a>>>,
    pub graph: Graph,
    /// The vertices of the resources that use each provider configuration.
    pub provider_users: Vec<(&'a ProviderRef, Vec<usize>)>,
    /// For each `provider` block, its vertex and what is wrong with it, which counts only if it is used.
    pub provider_blocks: Vec<(usize, Diagnostics)>,
}

/// The modules that have been checked, by their identity and that of the modules they call.
pub(super) type Checked<'a> = FxHashMap<(*const Module, Vec<*const CheckedModule<'a>>), Rc<CheckedModule<'a>>>;

pub(super) fn check<'a>(
    run: &'a Run<'a>,
    node: &'a Node,
    is_root: bool,
    checked: &mut Checked<'a>,
    out: &mut Diagnostics,
) -> Rc<CheckedModule<'a>> {
    let children: BTreeMap<_, _> =
        node.children.iter().map(|(name, child)| (name, check(run, child, false, checked, out))).collect();
    let key = (Arc::as_ptr(&node.module), children.values().map(Rc::as_ptr).collect());
    checked
        .entry(key)
        .or_insert_with(|| Rc::new(check_once(ModuleScope::new(run, node, is_root), children, out)))
        .clone()
}

fn check_once<'a>(
    scope: ModuleScope<'a>,
    children: BTreeMap<&'a Text, Rc<CheckedModule<'a>>>,
    out: &mut Diagnostics,
) -> CheckedModule<'a> {
    let module = scope.module;
    locals(&scope, out);
    for variable in module.variables.values() {
        variable.default_expr.iter().for_each(|default| dropped_fields(default, &variable.constraint.ty, out));
        condition::validation_rules(&scope, variable, out);
    }
    let mut provider_users: BTreeMap<_, (&ProviderRef, Vec<usize>)> = BTreeMap::new();
    for declared in module.resources.values() {
        let provider = &declared.provider;
        let users = provider_users.entry((&provider.local_name, &provider.alias)).or_insert((provider, Vec::new()));
        users.1.push(resource::check(&scope, declared, out));
    }
    for (name, declared) in &module.calls {
        call::check(&scope, declared, children.get(name).map(|child| &child.scope), out);
    }
    module.outputs.values().for_each(|declared| output::check(&scope, declared, out));
    module.checks.iter().for_each(|(name, declared)| condition::check_block(&scope, name, declared, out));
    module.imports.iter().for_each(|declared| import::check(&scope, declared, out));
    let provider_blocks = (0..module.providers.len()).map(|at| provider::check_block(&scope, at)).collect();
    let graph = scope.graph.take();
    CheckedModule { scope, children, graph, provider_users: provider_users.into_values().collect(), provider_blocks }
}

/// Evaluates each local after those that it uses, so that a long chain takes no recursion.
fn locals(scope: &ModuleScope, out: &mut Diagnostics) {
    let locals: Vec<_> = scope.module.locals.iter().collect();
    let paths: Vec<Vec<StaticPath>> = locals.iter().map(|(_, local)| references(&local.value)).collect();
    let mut edges = Vec::new();
    for (from, path) in paths.iter().enumerate().flat_map(|(from, paths)| paths.iter().map(move |path| (from, path))) {
        let Ok(Reference { target: Target::Local(name), span, .. }) = Reference::parse(path) else { continue };
        match locals.binary_search_by(|(other, _)| (*other).cmp(&name)) {
            Ok(to) if to == from => out.push(
                Diagnostic::error(CheckCode::SelfReference, span)
                    .detail(format!("`local.{name}` is defined in terms of itself."))
                    .help("a local cannot be reassigned: give the first value a name of its own"),
            ),
            Ok(to) => edges.push((from, to)),
            Err(_) => {}
        }
    }
    for at in order(locals.len(), &edges).sorted {
        let (name, local) = locals[at];
        let place = scope.place_of(Vertex::Object(Target::Local(name.clone())));
        paths[at].iter().for_each(|path| place.check_reference(path, out));
        let value = place.evaluate(&local.value, &[], out);
        scope.set_local(name, value);
    }
}
