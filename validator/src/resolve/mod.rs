//! Finds, once for each module and without evaluating anything, what its references name and in what order its
//! objects can be worked out.

mod cycle;
mod declarations;
mod graph;
mod nearest;
mod order;
mod place;
mod providers;
mod reference;
mod schema_path;

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use graph::{Declaration, Vertex};
pub(crate) use nearest::with_nearest_schemas;
pub(crate) use providers::{Providers, contradictory_constraints};

use self::graph::{Graph, ProviderKey};
use crate::config::{Module, Node, Resource, ResourceAddress};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::schema::BlockSchema;
use crate::source::{Sources, Span, Text};

/// A module with its graph. All the calls that lead to it share it.
pub(crate) struct ResolvedModule<'a> {
    pub module: &'a Module,
    /// By the name of the call. A module that could not be loaded is absent.
    pub children: BTreeMap<&'a Text, Rc<ResolvedModule<'a>>>,
    graph: Graph<'a>,
    /// The provider configurations that it takes from its caller, with their vertices.
    inherited: Vec<(ProviderKey, usize)>,
    schemas: Schemas<'a>,
    references: ReferenceMistakes,
    order: Vec<usize>,
    /// Only a plan asks for them.
    needs: OnceCell<order::Neighbours>,
}

type Schemas<'a> = FxHashMap<&'a ResourceAddress, Arc<BlockSchema>>;

/// What is wrong with the references in a module's expressions. It is kept for the walk to report, since whether
/// Terraform looks at an expression can depend on values.
#[derive(Default)]
struct ReferenceMistakes {
    by_reference: BTreeMap<Span, Diagnostics>,
    /// The references that have been found wrong.
    refused: BTreeSet<Span>,
    /// What to say, in place of a general message, if evaluation fails at a name that is no output of its module.
    missing_outputs: FxHashMap<Span, Diagnostic>,
}

/// Resolves a root module and all that it calls, and reports their cycles.
pub(crate) fn resolve<'a>(
    root: &'a Node,
    providers: &Providers,
    sources: &Sources,
    out: &mut Diagnostics,
) -> Rc<ResolvedModule<'a>> {
    let root = resolve_once(root, providers, sources, &mut FxHashMap::default(), out);
    cycle::report(&root, out);
    root
}

fn resolve_once<'a>(
    node: &'a Node,
    providers: &Providers,
    sources: &Sources,
    resolved: &mut FxHashMap<*const Node, Rc<ResolvedModule<'a>>>,
    out: &mut Diagnostics,
) -> Rc<ResolvedModule<'a>> {
    if let Some(known) = resolved.get(&std::ptr::from_ref(node)) {
        return known.clone();
    }
    let children =
        node.children.iter().map(|(name, child)| (name, resolve_once(child, providers, sources, resolved, out)));
    let module = Rc::new(declarations::resolve(&node.module, children.collect(), providers, sources, out));
    resolved.insert(node, module.clone());
    module
}

impl<'a> ResolvedModule<'a> {
    /// The vertices of its graph, by number.
    pub(crate) fn vertices(&self) -> &[Vertex] {
        &self.graph.vertices
    }

    pub(crate) fn find(&self, vertex: &Vertex) -> Option<usize> {
        self.graph.find(vertex)
    }

    pub(crate) fn declaration(&self, vertex: usize) -> Option<Declaration<'a>> {
        self.graph.declaration(vertex)
    }

    /// Each vertex after those that it needs, as far as cycles allow.
    pub(crate) fn order(&self) -> &[usize] {
        &self.order
    }

    /// What a vertex needs in this module.
    pub(crate) fn needs(&self, vertex: usize) -> &[usize] {
        let edges = self.graph.edges.iter().map(|&(from, to, _)| (from, to));
        self.needs.get_or_init(|| order::Neighbours::new(self.graph.vertices.len(), edges)).of(vertex)
    }

    pub(crate) fn schema(&self, resource: &Resource) -> Option<&BlockSchema> {
        self.schemas.get(&resource.address).map(|schema| &**schema)
    }

    /// What is wrong with the references inside a span.
    pub(crate) fn reference_mistakes(&self, span: Span) -> Diagnostics {
        let from = self.references.by_reference.range(Span { end: 0, ..span }..);
        let inside = from.take_while(|(at, _)| at.file == span.file && at.start < span.end);
        inside.flat_map(|(_, mistakes)| mistakes.iter().cloned()).collect()
    }

    /// An error of evaluation, unless it only repeats that a reference is wrong; reworded if more is known of it here.
    pub(crate) fn explain(&self, error: Diagnostic) -> Option<Diagnostic> {
        let ReferenceMistakes { refused, missing_outputs, .. } = &self.references;
        let Some(span) = error.0.span else { return Some(error) };
        let before = refused.range(..=Span { end: u32::MAX, ..span }).next_back();
        let repeats = before.is_some_and(|reference| reference.file == span.file && span.end <= reference.end);
        (!repeats).then(|| missing_outputs.get(&span).cloned().unwrap_or(error))
    }
}
