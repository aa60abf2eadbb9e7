//! Finds cycles, also those that pass through called modules, without a copy of a module's graph for each call.
//!
//! A call starts out closed: each of its outputs is taken to need all of its inputs. That can only add cycles, so a
//! call is opened, and the called module's graph joined in, only where it seems to lie on one.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::ResolvedModule;
use super::graph::{Edge, Vertex, ends};
use super::order::{MOST_CYCLES, order, tangled};
use super::providers::passed_as;
use crate::config::ModuleCall;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics, LinkCode};
use crate::eval::Target;
use crate::source::Span;

/// A long cycle is shown by this many of its steps.
const MOST_STEPS_SHOWN: usize = 8;

/// How many objects and references the opened calls under one module may hold.
const MAX_OPENED: usize = 2_000_000;

pub(super) fn report(root: &ResolvedModule, out: &mut Diagnostics) {
    let mut search = Search { searched: FxHashSet::default(), reported: BTreeSet::new(), out };
    search.module(root, "");
}

struct Search<'a> {
    searched: FxHashSet<*const ()>,
    /// Each cycle, by its references: one inside a module is met again wherever a call of that module is opened.
    reported: BTreeSet<BTreeSet<Span>>,
    out: &'a mut Diagnostics,
}

impl Search<'_> {
    /// `prefix` is the address of the first call that leads to the module.
    fn module(&mut self, resolved: &ResolvedModule, prefix: &str) {
        match Joined::around_cycles(resolved, prefix) {
            Ok(joined) => self.report(&joined),
            Err(refusal) => self.out.push(refusal),
        }
        for (name, child) in &resolved.children {
            if self.searched.insert(std::rc::Rc::as_ptr(child).cast()) {
                self.module(child, &format!("{prefix}module.{name}."));
            }
        }
    }

    fn report(&mut self, joined: &Joined) {
        for cycle in order(joined.count, &joined.ends()).cycles {
            let steps: BTreeSet<(usize, usize)> =
                cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1)).collect();
            let on_cycle = joined.edges.iter().filter(|(from, to, _)| steps.contains(&(*from, *to)));
            let mut references: Vec<(Span, usize, usize)> =
                on_cycle.filter_map(|&(from, to, span)| Some((span?, from, to))).collect();
            references.sort_by_key(|&(span, from, to)| (from, to, span.start));
            references.dedup_by_key(|(_, from, to)| (*from, *to));
            if self.reported.len() < MOST_CYCLES && self.reported.insert(references.iter().map(|it| it.0).collect()) {
                self.out.push(joined.describe(&cycle, &references));
            }
        }
    }
}

/// One module's graph, with those of the calls that have been opened.
struct Joined<'a> {
    prefix: &'a str,
    parts: Vec<Part<'a>>,
    edges: Vec<Edge>,
    count: usize,
    closed: Vec<ClosedCall<'a>>,
}

struct Part<'a> {
    resolved: &'a ResolvedModule<'a>,
    /// The calling part, and the call.
    caller: Option<(usize, &'a ModuleCall)>,
    /// What is added to the number of one of its vertices to number it in the whole.
    first: usize,
}

struct ClosedCall<'a> {
    caller: usize,
    call: &'a ModuleCall,
    child: &'a ResolvedModule<'a>,
    whole: usize,
    /// The edges that stand in for the called module's graph.
    assumed: Vec<(usize, usize)>,
}

impl<'a> Joined<'a> {
    /// Opens calls until every cycle that is left is a true one.
    fn around_cycles(resolved: &'a ResolvedModule<'a>, prefix: &'a str) -> Result<Self, Diagnostic> {
        let mut joined = Self { prefix, parts: Vec::new(), edges: Vec::new(), count: 0, closed: Vec::new() };
        joined.add(resolved, None);
        let most = joined.count + joined.edges.len() + MAX_OPENED;
        while !joined.closed.is_empty() {
            let tangled = tangled(joined.count, &joined.ends());
            let suspects: Vec<_> = joined.closed.extract_if(.., |closed| tangled[closed.whole]).collect();
            if suspects.is_empty() {
                break;
            }
            for suspect in suspects {
                joined.open(&suspect);
                if joined.count + joined.edges.len() > most {
                    return Err(Diagnostic::error(LinkCode::TooManyModules, suspect.call.header).detail(format!(
                        "Module calls that use each other's outputs can hold at most {MAX_OPENED} objects and \
                         references in all. These were not searched for cycles."
                    )));
                }
            }
        }
        Ok(joined)
    }

    fn ends(&self) -> Vec<(usize, usize)> {
        let mut ends = ends(&self.edges);
        ends.extend(self.closed.iter().flat_map(|closed| &closed.assumed));
        ends
    }

    fn add(&mut self, resolved: &'a ResolvedModule<'a>, caller: Option<(usize, &'a ModuleCall)>) {
        let (part, first, graph) = (self.parts.len(), self.count, &resolved.graph);
        self.parts.push(Part { resolved, caller, first });
        self.count += graph.vertices.len();
        self.edges.extend(graph.edges.iter().map(|&(from, to, span)| (first + from, first + to, span)));
        let known = self.closed.len();
        for (name, child) in &resolved.children {
            let call = &resolved.module.calls[*name];
            let Some(whole) = self.find(part, &Vertex::Whole(call.name.text.clone())) else { continue };
            let assumed = self.providers_passed(part, call, child).map(|(_, outside)| (whole, outside)).collect();
            self.closed.push(ClosedCall { caller: part, call, child, whole, assumed });
        }
        // The calls were added in the order of their names.
        let calls = &mut self.closed[known..];
        for (result, vertex) in (first..).zip(&graph.vertices) {
            if let Vertex::Result(name, _) = vertex
                && let Ok(at) = calls.binary_search_by(|closed| closed.call.name.text.cmp(name))
            {
                calls[at].assumed.push((result, calls[at].whole));
            }
        }
    }

    fn find(&self, part: usize, vertex: &Vertex) -> Option<usize> {
        let Part { resolved, first, .. } = self.parts[part];
        resolved.graph.find(vertex).map(|number| first + number)
    }

    /// Each configuration that a called module inherits: its vertex in that module, and in the whole at the caller.
    fn providers_passed(
        &self,
        caller: usize,
        call: &ModuleCall,
        child: &ResolvedModule,
    ) -> impl Iterator<Item = (usize, usize)> {
        child.inherited.iter().filter_map(move |(key, inside)| {
            let outside = Vertex::Configuration(passed_as(key, call, child.module)?.into());
            Some((*inside, self.find(caller, &outside)?))
        })
    }

    /// Ties a called module's variables, outputs and providers to the call.
    fn open(&mut self, &ClosedCall { caller, call, child, whole, .. }: &ClosedCall<'a>) {
        let (first, name) = (self.count, &call.name.text);
        self.add(child, Some((caller, call)));
        let mut ties: Vec<_> =
            self.providers_passed(caller, call, child).map(|(from, to)| (first + from, to)).collect();
        for (number, vertex) in (first..).zip(&child.graph.vertices) {
            ties.extend(match vertex {
                Vertex::Object(Target::Variable(variable)) => {
                    self.find(caller, &Vertex::Input(name.clone(), variable.clone())).map(|input| (number, input))
                }
                Vertex::Output(output) => {
                    self.find(caller, &Vertex::Result(name.clone(), output.clone())).map(|result| (result, number))
                }
                _ => None,
            });
            ties.push((whole, number));
        }
        self.edges.extend(ties.into_iter().map(|(from, to)| (from, to, None)));
    }

    fn describe(&self, cycle: &[usize], references: &[(Span, usize, usize)]) -> Diagnostic {
        let is_written = |number: &usize| !matches!(self.vertex(*number).1, Vertex::Configuration(_));
        let cycle: Vec<usize> = cycle.iter().copied().filter(is_written).collect();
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

    fn vertex(&self, number: usize) -> (&Part<'a>, &Vertex) {
        let part = &self.parts[self.parts.partition_point(|part| part.first <= number) - 1];
        (part, &part.resolved.graph.vertices[number - part.first])
    }

    fn name(&self, number: usize) -> String {
        let (mut part, vertex) = self.vertex(number);
        let mut name = vertex.to_string();
        while let Some((caller, call)) = part.caller {
            name = format!("module.{}.{name}", call.name.text);
            part = &self.parts[caller];
        }
        format!("{}{name}", self.prefix)
    }
}
