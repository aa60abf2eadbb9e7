//! One module while it is resolved, and a place in it from which references are made.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::graph::{Declaration, Graph, Vertex};
use super::{ReferenceMistakes, ResolvedModule, Schemas};
use crate::config::{Module, Repetition, Resource, ResourceAddress};
use crate::decode::{Surroundings, each_expression};
use crate::diagnostic::{CheckCode, DecodeCode, Diagnostic, Diagnostics, Fix, Searches, closest};
use crate::eval::{PathStep, Reference, StaticPath, references};
use crate::schema::{BlockSchema, Mode};
use crate::source::{Sources, Text};
use crate::syntax::{Body, Expr};

pub(super) struct Resolver<'a, 's> {
    pub module: &'a Module,
    pub children: BTreeMap<&'a Text, Rc<ResolvedModule<'a>>>,
    pub schemas: Schemas<'a>,
    pub sources: &'s Sources,
    pub graph: RefCell<Graph<'a>>,
    pub references: RefCell<ReferenceMistakes>,
    pub searches: Searches,
}

/// A place in a module, with the names that only it can see.
#[derive(Clone, Copy)]
pub(super) struct Place<'r, 'a> {
    pub resolver: &'r Resolver<'a, 'r>,
    /// The vertex that depends on whatever is referred to from here.
    pub owner: Option<usize>,
    pub counted: bool,
    pub has_each: bool,
    /// The resource that `self` stands for.
    pub own: Option<&'a Resource>,
    /// A resource that may not be referred to from here, because this is its own configuration.
    pub configuring: Option<&'a Resource>,
    /// The enclosing `check` block.
    pub check: Option<&'a Text>,
    /// `terraform validate` lets `count` and `each` pass here, whether or not they exist.
    pub lenient: bool,
}

impl<'a> Resolver<'a, '_> {
    /// A place that nothing can depend on.
    pub(super) fn place(&self) -> Place<'_, 'a> {
        Place {
            resolver: self,
            owner: None,
            counted: false,
            has_each: false,
            own: None,
            configuring: None,
            check: None,
            lenient: false,
        }
    }

    /// Adds a declaration to the graph, and gives the place inside it.
    pub(super) fn declare(&self, vertex: Vertex, declaration: Declaration<'a>) -> Place<'_, 'a> {
        Place { owner: Some(self.graph.borrow_mut().declare(vertex, declaration)), ..self.place() }
    }

    pub(super) fn resource(&self, mode: Mode, kind: &Text, name: &Text) -> Option<&'a Resource> {
        self.module.resources.get(&ResourceAddress { mode, kind: kind.clone(), name: name.clone() })
    }

    pub(super) fn schema(&self, resource: &Resource) -> Option<&BlockSchema> {
        self.schemas.get(&resource.address).map(|schema| &**schema)
    }

    /// Keeps what is wrong with a reference, for the walk to report when it gets there.
    pub(super) fn keep(&self, path: &StaticPath, mistakes: Diagnostics) {
        if !mistakes.is_empty() {
            self.references.borrow_mut().by_reference.entry(path.span()).or_default().extend(mistakes);
        }
    }
}

impl Place<'_, '_> {
    /// The same place, inside a block that has this `count` or `for_each`.
    pub(super) fn repeated(self, repetition: &Repetition) -> Self {
        Self { counted: repetition.count.is_some(), has_each: repetition.for_each.is_some(), ..self }
    }

    /// Resolves a reference in an expression that will be evaluated.
    pub(super) fn record(&self, path: &StaticPath) -> Option<Reference> {
        let mut mistakes = Vec::new();
        let reference = self.resolve(path, &mut mistakes);
        self.resolver.keep(path, mistakes);
        reference
    }

    pub(super) fn expression(&self, expr: &Expr) {
        references(expr).iter().for_each(|path| _ = self.record(path));
    }

    pub(super) fn body(&self, body: &Body, schema: Option<&BlockSchema>) {
        each_expression(body, schema, self.resolver.sources, &mut |expr, around| {
            let free = references(expr).into_iter().filter(|path| !around.iterators.contains(&path.root.text));
            for path in free.filter(|path| !(around.may_hide_dynamic && looks_like_iterator(path))) {
                let mut mistakes = Vec::new();
                self.resolve(&path, &mut mistakes);
                let in_dynamic = around.own_iterator.is_some() || !around.iterators.is_empty();
                let undeclared = |error: &mut Diagnostic| error.0.code == CheckCode::UndeclaredResource.into();
                if in_dynamic && looks_like_iterator(&path) && mistakes.pop_if(undeclared).is_some() {
                    mistakes.push(unknown_iterator(&path, around));
                }
                let out_of_context = |error: &mut Diagnostic| error.0.code == CheckCode::OutOfContext.into();
                if let Some(iterator) = around.iterators.last().filter(|_| path.root.text == "each")
                    && let Some(error) = mistakes.pop_if(out_of_context)
                {
                    let fix = Fix::guess(format!("write `{iterator}` for `each`"));
                    mistakes.push(error.fix(fix.rename(path.root.span, "each", iterator.as_str())));
                }
                self.resolver.keep(&path, mistakes);
            }
        });
    }
}

/// `name.key` or `name.value`.
fn looks_like_iterator(path: &StaticPath) -> bool {
    path.steps.first().and_then(PathStep::attribute).is_some_and(|name| name == "key" || name == "value")
}

fn unknown_iterator(path: &StaticPath, Surroundings { iterators, own_iterator: own, .. }: Surroundings) -> Diagnostic {
    let root = &path.root.text;
    let error = Diagnostic::error(DecodeCode::UnknownIterator, path.root.span.to(path.steps[0].span()));
    match iterators.last() {
        Some(innermost) if own != Some(root) => {
            let names: Vec<String> = iterators.iter().map(|name| format!("`{name}`")).collect();
            let meant = closest(root, iterators).unwrap_or(innermost);
            let fix = Fix::guess(format!("write `{meant}` for `{root}`, or add `iterator = {root}` to that block"));
            error
                .cause(format!("No enclosing `dynamic` block has an iterator named `{root}`"))
                .detail(format!(
                    "An iterator has the name of its block, unless `iterator` gives another. In scope here: {}.",
                    names.join(", ")
                ))
                .fix(fix.rename(path.root.span, root.as_str(), meant.as_str()))
        }
        _ if own == Some(root) => error
            .cause(format!("The iterator `{root}` cannot be used in its own `for_each`"))
            .detail("`for_each` is evaluated first, to find the elements. The iterator exists only inside `content`.")
            .help("to reshape the elements here, use the names of a `for` expression: `[for key, value in ... : ...]`"),
        _ => error.detail(format!("There is no resource, and no iterator, named `{root}` here.")),
    }
}
