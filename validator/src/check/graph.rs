//! What depends on what, within one module.

use std::fmt;

use rustc_hash::FxHashMap;

use crate::eval::Target;
use crate::source::{Span, Text};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Vertex {
    /// A variable, a local or a resource.
    Object(Target),
    Output(Text),
    /// A `provider` block: its place among the module's, and its address.
    Provider(usize, Text),
    /// The `count`, `for_each` and `depends_on` of a module call, which all of that module waits for.
    Call(Text),
    /// One argument of a module call.
    Input(Text, Text),
    /// One output of a called module.
    Result(Text, Text),
    /// All of a called module.
    Whole(Text),
}

impl fmt::Display for Vertex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Object(target) => target.fmt(f),
            Self::Output(name) => write!(f, "output.{name}"),
            Self::Provider(_, address) => write!(f, "provider.{address}"),
            Self::Call(call) | Self::Whole(call) => write!(f, "module.{call}"),
            Self::Input(call, name) => write!(f, "module.{call}.var.{name}"),
            Self::Result(call, name) => write!(f, "module.{call}.output.{name}"),
        }
    }
}

/// The first vertex depends on the second, because of the reference at the span.
pub(super) type Edge = (usize, usize, Option<Span>);

#[derive(Default)]
pub(super) struct Graph {
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    numbers: FxHashMap<Vertex, usize>,
}

impl Graph {
    /// The number of a vertex, which is added if it is new.
    pub(super) fn add(&mut self, vertex: Vertex) -> usize {
        *self.numbers.entry(vertex).or_insert_with_key(|vertex| {
            self.vertices.push(vertex.clone());
            self.vertices.len() - 1
        })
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
