//! What depends on what, within one module.

use std::fmt;

use rustc_hash::FxHashMap;

use crate::config::{ModuleCall, Output, ProviderConfig, Resource, ResourceAddress, Variable};
use crate::eval::Target;
use crate::schema::ProviderSource;
use crate::source::{Span, Text};
use crate::syntax::Attribute;

/// A provider and an alias: the name of one of its configurations, whatever a module calls the provider.
pub(crate) type ProviderKey = (ProviderSource, Option<Text>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Vertex {
    /// A variable, a local or a resource.
    Object(Target),
    Output(Text),
    /// A `provider` block: its place among the module's, and its address.
    Provider(usize, Text),
    /// A provider configuration that is in use. It depends on its block, here or in a caller.
    Configuration(Box<ProviderKey>),
    /// The `count`, `for_each` and `depends_on` of a module call, which all of that module waits for.
    Call(Text),
    /// One argument of a module call.
    Input(Text, Text),
    /// One output of a called module.
    Result(Text, Text),
    /// All of a called module.
    Whole(Text),
}

impl From<&ResourceAddress> for Vertex {
    fn from(address: &ResourceAddress) -> Self {
        Self::Object(address.into())
    }
}

impl fmt::Display for Vertex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Object(target) => target.fmt(f),
            Self::Output(name) => write!(f, "output.{name}"),
            Self::Provider(_, address) => write!(f, "provider.{address}"),
            Self::Configuration(key) => write!(f, "provider.{}", key.0.kind),
            Self::Call(call) | Self::Whole(call) => write!(f, "module.{call}"),
            Self::Input(call, name) => write!(f, "module.{call}.var.{name}"),
            Self::Result(call, name) => write!(f, "module.{call}.output.{name}"),
        }
    }
}

/// What there is to evaluate at a vertex.
#[derive(Clone, Copy)]
pub(crate) enum Declaration<'a> {
    Variable(&'a Variable),
    Local(&'a Attribute),
    Resource(&'a Resource),
    Output(&'a Output),
    /// `used` if some resource, here or in a called module, gets its configuration from the block.
    Provider {
        block: &'a ProviderConfig,
        used: bool,
    },
    Call(&'a ModuleCall),
    Input(&'a ModuleCall, &'a Attribute),
}

/// The first vertex depends on the second, because of the reference at the span.
pub(super) type Edge = (usize, usize, Option<Span>);

pub(super) fn ends(edges: &[Edge]) -> Vec<(usize, usize)> {
    edges.iter().map(|&(from, to, _)| (from, to)).collect()
}

#[derive(Default)]
pub(super) struct Graph<'a> {
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    declarations: Vec<Option<Declaration<'a>>>,
    numbers: FxHashMap<Vertex, usize>,
}

impl<'a> Graph<'a> {
    /// The number of a vertex, which is added if it is new.
    pub(super) fn add(&mut self, vertex: Vertex) -> usize {
        *self.numbers.entry(vertex).or_insert_with_key(|vertex| {
            self.vertices.push(vertex.clone());
            self.declarations.push(None);
            self.vertices.len() - 1
        })
    }

    pub(super) fn declare(&mut self, vertex: Vertex, declaration: Declaration<'a>) -> usize {
        let number = self.add(vertex);
        self.declarations[number] = Some(declaration);
        number
    }

    pub(super) fn declaration(&self, vertex: usize) -> Option<Declaration<'a>> {
        self.declarations[vertex]
    }

    pub(super) fn find(&self, vertex: &Vertex) -> Option<usize> {
        self.numbers.get(vertex).copied()
    }

    /// Nothing waits for itself: a reference to itself is judged where it is found.
    pub(super) fn depend(&mut self, from: usize, on: Vertex, span: Option<Span>) {
        let to = self.add(on);
        if from != to {
            self.edges.push((from, to, span));
        }
    }
}
