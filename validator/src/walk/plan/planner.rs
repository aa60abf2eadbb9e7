//! Works out each object of each module instance after those that it needs, across the borders of modules.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::call::{Caller, ExpandedCall};
use super::findings::Findings;
use super::given::Given;
use super::{Change, Planned, address_in, assertion};
use crate::config::{InstanceKey, Repetition, ResourceAddress, Tree};
use crate::diagnostic::{Diagnostic, Diagnostics, PlanCode};
use crate::eval::Target;
use crate::resolve::{Declaration, ResolvedModule, Vertex};
use crate::source::{Span, Text};
use crate::value::{BlindSpot, BlindSpots, Fields};
use crate::walk::instance::Instance;
use crate::walk::repetition::{self, Element};
use crate::walk::{Walk, output};

/// How many instances of resources, data sources and modules one plan may have.
const MAX_INSTANCES: usize = 50_000;

/// What it costs to keep one object of one module instance, in steps of evaluation.
const STEPS_PER_OBJECT: usize = 2;

pub(super) struct Planner<'a> {
    pub walk: &'a Walk<'a>,
    pub blind_spots: &'a BlindSpots,
    pub tree: &'a Tree,
    pub given: Given,
    /// The root comes first.
    pub modules: Vec<Rc<ModuleInstance<'a>>>,
    pub changes: Vec<Change>,
    /// The addresses of the resources and calls whose instances could not be worked out.
    pub unexpanded: FxHashSet<String>,
    /// The addresses, without keys, of the resources that `import` blocks name.
    pub imported: FxHashSet<String>,
    pub findings: Findings,
    instances: usize,
}

pub(super) struct ModuleInstance<'a> {
    pub instance: Instance<'a>,
    /// Empty for the root.
    pub address: Arc<str>,
    /// The same, without keys.
    pub path: String,
    pub caller: Option<Caller<'a>>,
    pub calls: RefCell<BTreeMap<Text, Rc<ExpandedCall>>>,
    pub outputs: RefCell<Fields>,
    /// Its resources that are to be created.
    pub created: RefCell<FxHashSet<ResourceAddress>>,
    /// Something is to be created in it, or in a module that it calls.
    pub creates: Cell<bool>,
    visited: Vec<Cell<bool>>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(
        walk: &'a Walk<'a>,
        blind_spots: &'a BlindSpots,
        tree: &'a Tree,
        root: &'a ResolvedModule<'a>,
        given: Given,
    ) -> Self {
        let targets = root.module.imports.iter().filter_map(|import| import.target.as_ref());
        let mut planner = Self {
            walk,
            blind_spots,
            tree,
            given,
            modules: Vec::new(),
            changes: Vec::new(),
            unexpanded: FxHashSet::default(),
            imported: targets.map(ToString::to_string).collect(),
            findings: Findings::default(),
            instances: 0,
        };
        planner.add_module(root, String::new(), String::new(), None);
        planner
    }

    pub(super) fn add_module(
        &mut self,
        resolved: &'a ResolvedModule<'a>,
        address: String,
        path: String,
        caller: Option<Caller<'a>>,
    ) {
        let size = resolved.vertices().len();
        caller.iter().for_each(|caller| _ = self.walk.budget.spend(STEPS_PER_OBJECT * size, caller.call.header));
        self.modules.push(Rc::new(ModuleInstance {
            instance: Instance::new(self.walk, resolved, caller.is_none(), BTreeMap::new()),
            address: address.into(),
            path,
            caller,
            calls: RefCell::default(),
            outputs: RefCell::default(),
            created: RefCell::default(),
            creates: Cell::new(false),
            visited: vec![Cell::new(false); size],
        }));
    }

    pub(super) fn plan_all(&mut self) {
        self.plan_module(0);
        if !self.is_refused() {
            self.check_refactoring();
        }
    }

    /// Everything in one module instance, and in those that it calls.
    pub(super) fn plan_module(&mut self, at: usize) {
        let module = self.modules[at].clone();
        module.instance.resolved.order().iter().for_each(|&vertex| self.need(at, vertex));
        self.at(&module.address, "", None, |_, out| module.instance.finish(out));
    }

    pub(super) fn is_refused(&self) -> bool {
        self.instances > MAX_INSTANCES || self.walk.budget.is_spent()
    }

    /// Works out a vertex, unless that has been done. `validate` has shown that there is no cycle.
    pub(super) fn need(&mut self, at: usize, vertex: usize) {
        if self.modules[at].visited[vertex].replace(true) || self.is_refused() {
            return;
        }
        let module = self.modules[at].clone();
        stacker::maybe_grow(256 << 10, 4 << 20, || {
            module.instance.resolved.needs(vertex).iter().for_each(|&needed| self.need(at, needed));
            self.visit(&module, at, vertex);
        });
    }

    fn visit(&mut self, module: &ModuleInstance<'a>, at: usize, vertex: usize) {
        let (instance, resolved) = (&module.instance, module.instance.resolved);
        match (resolved.declaration(vertex), &resolved.vertices()[vertex]) {
            (Some(Declaration::Variable(variable)), _) => self.variable(module, variable),
            (Some(Declaration::Resource(resource)), _) => self.resource(module, vertex, resource),
            (Some(Declaration::Call(call)), _) => self.expand_call(module, at, call),
            (Some(Declaration::Output(declared)), name) => {
                let value =
                    self.at(&module.address, name, None, |_, out| output::check(&instance.place(), declared, out));
                module.outputs.borrow_mut().insert(declared.name.text.clone(), value);
            }
            (Some(declared @ (Declaration::Local(_) | Declaration::Provider { used: true, .. })), name) => {
                self.at(&module.address, name, None, |_, out| instance.visit(declared, out));
            }
            (_, Vertex::Result(call, output)) => self.call_output(module, at, call, output),
            (_, Vertex::Whole(call)) => self.whole_call(module, call),
            // An argument of a call is evaluated for each instance, by the variable that receives it.
            _ => {}
        }
    }

    /// Runs a step, and reports what it finds as found in the instance with this address.
    pub(super) fn at<T>(
        &mut self,
        module: &str,
        name: impl std::fmt::Display,
        key: Option<&InstanceKey>,
        step: impl FnOnce(&Self, &mut Diagnostics) -> T,
    ) -> T {
        let mut found = Vec::new();
        let result = step(self, &mut found);
        if !found.is_empty() && !self.is_refused() {
            self.findings.add(found, address_in(module, name, key).trim_end_matches('.'));
        }
        result
    }

    /// The instances that a resource or call has, or what keeps them from being known.
    pub(super) fn expand(
        &mut self,
        module: &ModuleInstance,
        target: &Target,
        repetition: &Repetition,
        header: Span,
    ) -> Result<Vec<Element>, BlindSpot> {
        let room = MAX_INSTANCES.saturating_sub(self.instances);
        let place = module.instance.place();
        let elements =
            self.at(&module.address, target, None, |_, out| repetition::expand(&place, repetition, room + 1, out));
        let count = elements.as_ref().map_or(0, Vec::len);
        if count > room && !self.is_refused() {
            let span = repetition.count.as_ref().or(repetition.for_each.as_ref()).map_or(header, |expr| expr.span);
            let detail = format!(
                "A plan can have at most {MAX_INSTANCES} instances of resources, data sources and modules, and these \
                 pass that limit. Nothing was planned after this point."
            );
            let error = Diagnostic::error(PlanCode::TooManyInstances, span).detail(detail);
            self.at(&module.address, target, None, |_, out| out.push(error));
        }
        self.instances += count;
        let elements = if self.is_refused() { Err(BlindSpot::AFTER_ERROR) } else { elements };
        elements.inspect_err(|_| _ = self.unexpanded.insert(address_in(&module.address, target, None)))
    }

    /// Adds what the plan has found to what `validate` has.
    pub(super) fn finish(mut self, assertions: &[String], out: &mut Diagnostics) -> Planned {
        self.findings.add(self.walk.budget.refusal().into_iter().collect(), "");
        std::mem::take(&mut self.findings).merge_into(out);
        if out.iter().any(Diagnostic::is_error) {
            return Planned::default();
        }
        out.extend(super::findings::not_checked(self.blind_spots, self.walk.sources));
        let root = &self.modules[0];
        let outputs = root.outputs.take();
        let assertions = assertion::judge_all(assertions, &root.instance, &outputs, self.blind_spots);
        // Instances are in the order of their keys already, which the order of their text is not.
        let mut modules: Vec<_> = self.modules.iter().collect();
        modules.sort_by_cached_key(|module| self.lineage(module));
        let rank: rustc_hash::FxHashMap<_, _> = modules.iter().map(|module| &module.address).zip(0_usize..).collect();
        self.changes.sort_by_cached_key(|change| (rank[&change.module], change.resource.clone()));
        Planned { changes: self.changes, outputs, assertions }
    }

    /// The names and keys of the calls that lead to a module instance.
    fn lineage(&self, module: &ModuleInstance) -> Vec<(Text, Option<InstanceKey>)> {
        let Some(caller) = &module.caller else { return Vec::new() };
        let mut lineage = self.lineage(&self.modules[caller.module]);
        lineage.push((caller.call.name.text.clone(), caller.element.key.clone()));
        lineage
    }
}
