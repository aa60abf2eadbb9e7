//! Joins the graphs of all module instances, to find cycles and the `provider` blocks that are in use.

use std::collections::BTreeSet;

use super::graph::{Edge, Vertex};
use super::module::CheckedModule;
use super::order::order;
use crate::config::{ModuleCall, ProviderRef};
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::eval::Target;
use crate::source::Span;

/// A long cycle is shown by this many of its steps.
const MOST_STEPS_SHOWN: usize = 8;

/// One place in the tree of module calls.
struct Instance<'a> {
    checked: &'a CheckedModule<'a>,
    /// The calling instance, and the call.
    caller: Option<(usize, &'a ModuleCall)>,
    /// What is added to the number of one of its vertices to number it in the whole.
    first: usize,
}

pub(super) struct Configuration<'a> {
    instances: Vec<Instance<'a>>,
    edges: Vec<Edge>,
    count: usize,
    /// The headers of the `provider` blocks that some resource uses.
    used: BTreeSet<Span>,
}

impl<'a> Configuration<'a> {
    pub(super) fn new(root: &'a CheckedModule<'a>) -> Self {
        let mut whole = Self { instances: Vec::new(), edges: Vec::new(), count: 0, used: BTreeSet::new() };
        whole.add(root, None);
        whole
    }

    fn add(&mut self, checked: &'a CheckedModule<'a>, caller: Option<(usize, &'a ModuleCall)>) {
        let (number, first, graph) = (self.instances.len(), self.count, &checked.graph);
        self.instances.push(Instance { checked, caller, first });
        self.count += graph.vertices.len();
        self.edges.extend(graph.edges.iter().map(|&(from, to, span)| (first + from, first + to, span)));
        for (provider, users) in &checked.provider_users {
            if let Some((header, vertex)) = self.provider_block(number, provider) {
                self.used.insert(header);
                self.edges.extend(users.iter().map(|user| (first + user, vertex, None)));
            }
        }
        if let Some((caller, call)) = caller {
            self.join(caller, call, number);
        }
        for (name, child) in &checked.children {
            if let Some(call) = checked.scope.module.calls.get(*name) {
                self.add(child, Some((number, call)));
            }
        }
    }

    /// Ties a called module's variables and outputs to the call.
    fn join(&mut self, caller: usize, call: &ModuleCall, called: usize) {
        let (outer, inner, name) = (&self.instances[caller], &self.instances[called], &call.name.text);
        let outside = |vertex: Vertex| outer.checked.graph.find(&vertex).map(|number| outer.first + number);
        let whole = outside(Vertex::Whole(name.clone()));
        for (number, vertex) in (inner.first..).zip(&inner.checked.graph.vertices) {
            let tie = match vertex {
                Vertex::Object(Target::Variable(variable)) => {
                    outside(Vertex::Input(name.clone(), variable.clone())).map(|input| (number, input))
                }
                Vertex::Output(output) => {
                    outside(Vertex::Result(name.clone(), output.clone())).map(|result| (result, number))
                }
                _ => None,
            };
            self.edges
                .extend(tie.into_iter().chain(whole.map(|whole| (whole, number))).map(|(from, to)| (from, to, None)));
        }
    }

    /// The block that configures a provider for one instance: its own, one passed to it, or one that it inherits.
    fn provider_block(&self, instance: usize, provider: &ProviderRef) -> Option<(Span, usize)> {
        let Instance { checked, caller, first } = &self.instances[instance];
        let source = checked.scope.module.provider_source(&provider.local_name);
        let (mut checked, mut caller, mut first, mut alias) = (*checked, *caller, *first, provider.alias.clone());
        loop {
            let module = checked.scope.module;
            let is_it =
                |other: &ProviderRef| other.alias == alias && module.provider_source(&other.local_name) == source;
            if let Some(at) = module.providers.iter().position(|block| is_it(&block.name)) {
                return Some((module.providers[at].header, first + checked.provider_blocks[at].0));
            }
            let (parent, call) = caller?;
            alias = match call.providers.iter().find(|passed| is_it(&passed.in_child)) {
                Some(passed) => passed.in_parent.alias.clone(),
                None if alias.is_none() => None,
                None => return None,
            };
            Instance { checked, caller, first } = self.instances[parent];
        }
    }

    /// Terraform does not look at a `provider` block that no resource uses.
    pub(super) fn report_provider_blocks(&self, out: &mut Diagnostics) {
        let mut reported = BTreeSet::new();
        for Instance { checked, .. } in &self.instances {
            for (block, (_, diagnostics)) in checked.scope.module.providers.iter().zip(&checked.provider_blocks) {
                let used = self.used.contains(&block.header);
                if reported.insert(block.header) {
                    out.extend(diagnostics.iter().map(|diagnostic| diagnostic.clone().latent_unless(used)));
                }
            }
        }
    }

    pub(super) fn report_cycles(&self, out: &mut Diagnostics) {
        let ends: Vec<(usize, usize)> = self.edges.iter().map(|&(from, to, _)| (from, to)).collect();
        let mut reported = BTreeSet::new();
        for cycle in order(self.count, &ends).cycles {
            let steps: BTreeSet<(usize, usize)> =
                cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1)).collect();
            let on_cycle = self.edges.iter().filter(|(from, to, _)| steps.contains(&(*from, *to)));
            let mut references: Vec<(Span, usize, usize)> =
                on_cycle.filter_map(|&(from, to, span)| Some((span?, from, to))).collect();
            references.sort_by_key(|&(span, from, to)| (from, to, span.start));
            references.dedup_by_key(|(_, from, to)| (*from, *to));
            // A cycle inside a module is there once for each call of it.
            if reported.insert(references.iter().map(|(span, ..)| *span).collect::<BTreeSet<_>>()) {
                out.push(self.describe(&cycle, &references));
            }
        }
    }

    fn describe(&self, cycle: &[usize], references: &[(Span, usize, usize)]) -> Diagnostic {
        let mut names: Vec<String> = cycle.iter().take(2 * MOST_STEPS_SHOWN).map(|&vertex| self.name(vertex)).collect();
        names.dedup();
        if names.len() > 1 && names.first() == names.last() {
            names.pop();
        }
        if cycle.len() > 2 * MOST_STEPS_SHOWN {
            names.push(format!("{} more", cycle.len() - 2 * MOST_STEPS_SHOWN));
        }
        let error = Diagnostic::error(CheckCode::Cycle, references.first().map(|(span, ..)| *span))
            .summary(format!("Cycle: {}", names.join(", ")))
            .detail(format!(
                "Each of these needs the next, so none can come first: {} -> {}.",
                names.join(" -> "),
                names[0]
            ))
            .help("remove one of these references, or move what it is needed for into a resource of its own");
        references.iter().skip(1).take(MOST_STEPS_SHOWN).fold(error, |error, &(span, from, to)| {
            error.related(span, format!("{} needs {}", self.name(from), self.name(to)))
        })
    }

    fn name(&self, vertex: usize) -> String {
        let mut instance = &self.instances[self.instances.partition_point(|instance| instance.first <= vertex) - 1];
        let mut name = instance.checked.graph.vertices[vertex - instance.first].to_string();
        while let Some((caller, call)) = instance.caller {
            name = format!("module.{}.{name}", call.name.text);
            instance = &self.instances[caller];
        }
        name
    }
}
