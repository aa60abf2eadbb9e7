//! What the names in a module stand for while it is validated.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Run;
use super::graph::{Graph, Vertex};
use crate::config::{Module, Node, Output, Repetition, Resource, ResourceAddress, Variable};
use crate::decode::Site;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::eval::{self, Binding, Budget, Scope, StaticPath, Target, World, references};
use crate::schema::{BlockSchema, FunctionSchema, Mode};
use crate::source::{Sources, Span, Text, path};
use crate::syntax::{Expr, Name};
use crate::value::{Marks, Type, Value};

pub(super) struct ModuleScope<'a> {
    pub run: &'a Run<'a>,
    pub node: &'a Node,
    pub module: &'a Module,
    pub is_root: bool,
    pub graph: RefCell<Graph>,
    /// How many names have been looked for among all the others, to suggest one.
    pub searches: Cell<usize>,
    /// The references that have been reported as wrong.
    pub refused: RefCell<BTreeSet<Span>>,
    /// What to say, in place of a general message, if evaluation fails at a name that is no output of its module.
    pub missing_outputs: RefCell<FxHashMap<Span, Diagnostic>>,
    /// The locals evaluated so far, and other values that took work to build.
    values: RefCell<FxHashMap<Target, Value>>,
    /// Shared by all the calls of one module.
    output_types: RefCell<FxHashMap<*const Module, Type>>,
    schemas: FxHashMap<&'a ResourceAddress, Arc<BlockSchema>>,
}

/// A place in a module, with the names that only it can see.
#[derive(Clone)]
pub(super) struct Place<'a> {
    pub scope: &'a ModuleScope<'a>,
    /// The vertex that depends on whatever is referred to from here.
    pub owner: Option<usize>,
    pub counted: bool,
    /// `each.key` and `each.value`.
    pub each: Option<(Value, Value)>,
    /// The resource that `self` stands for.
    pub own: Option<&'a Resource>,
    /// A resource that may not be referred to from here, because this is its own configuration.
    pub configuring: Option<&'a Resource>,
    /// The enclosing `check` block.
    pub check: Option<&'a Text>,
    /// The variable under validation, and the value that it was given.
    pub given: Option<(&'a Text, Value)>,
    /// Terraform lets `count` and `each` pass here, whether or not they exist.
    pub lenient: bool,
}

impl<'a> ModuleScope<'a> {
    pub(super) fn new(run: &'a Run<'a>, node: &'a Node, is_root: bool) -> Self {
        let module = &*node.module;
        let schemas =
            module.resources.iter().filter_map(|(address, it)| Some((address, run.providers.resource(module, it)?)));
        Self {
            run,
            node,
            module,
            is_root,
            graph: RefCell::default(),
            searches: Cell::new(0),
            refused: RefCell::default(),
            missing_outputs: RefCell::default(),
            values: RefCell::default(),
            output_types: RefCell::default(),
            schemas: schemas.collect(),
        }
    }

    /// A place that nothing can depend on.
    pub(super) fn place(&self) -> Place<'_> {
        Place {
            scope: self,
            owner: None,
            counted: false,
            each: None,
            own: None,
            configuring: None,
            check: None,
            given: None,
            lenient: false,
        }
    }

    pub(super) fn place_of(&self, vertex: Vertex) -> Place<'_> {
        Place { owner: Some(self.graph.borrow_mut().add(vertex)), ..self.place() }
    }

    /// Whether a span lies in a wrong reference, where evaluation would only say the same again.
    fn is_refused(&self, span: Span) -> bool {
        let refused = self.refused.borrow();
        let before = refused.range(..=Span { end: u32::MAX, ..span }).next_back();
        before.is_some_and(|reference| reference.file == span.file && span.end <= reference.end)
    }

    pub(super) fn set_local(&self, name: &Text, value: Value) {
        self.values.borrow_mut().insert(Target::Local(name.clone()), value);
    }

    pub(super) fn resource(&self, mode: Mode, kind: &Text, name: &Text) -> Option<&'a Resource> {
        self.module.resources.get(&ResourceAddress { mode, kind: kind.clone(), name: name.clone() })
    }

    pub(super) fn schema(&self, resource: &Resource) -> Option<&BlockSchema> {
        self.schemas.get(&resource.address).map(|schema| &**schema)
    }

    fn remembered(&self, target: &Target, build: impl FnOnce() -> Option<Value>) -> Option<Value> {
        if let Some(value) = self.values.borrow().get(target) {
            return Some(value.clone());
        }
        build().inspect(|value| _ = self.values.borrow_mut().insert(target.clone(), value.clone()))
    }

    /// A resource with `count` or `for_each` has no type until it is planned.
    fn resource_value(&self, resource: &Resource) -> Value {
        let value = match self.schema(resource) {
            Some(_) if is_repeated(&resource.repetition) => Value::ANY,
            Some(schema) if resource.address.mode == Mode::Ephemeral => Value::unknown(schema.ty.clone()),
            Some(schema) => self.run.providers.instance(schema),
            None => Value::ANY,
        };
        value.marked(if resource.address.mode == Mode::Ephemeral { Marks::EPHEMERAL } else { Marks::NONE })
    }

    /// Only the names of a module's outputs are known, and the types of those that declare one.
    fn module_value(&self, name: &Text) -> Option<Value> {
        let (repetition, child) = (&self.module.calls.get(name)?.repetition, &self.node.children.get(name)?.module);
        if child.damaged || child.lost.iter().any(|address| address.starts_with("output.")) {
            return None;
        }
        let declared = |output: &Output| output.constraint.as_ref().map_or(Type::Any, |it| it.ty.without_optional());
        let build = || Type::object(child.outputs.iter().map(|(name, output)| (name.clone(), declared(output))));
        let outputs = self.output_types.borrow_mut().entry(Arc::as_ptr(child)).or_insert_with(build).clone();
        Some(Value::unknown(match repetition {
            _ if !is_repeated(repetition) => outputs,
            // Once any output declares a type, the instances keep theirs only if all of it is declared.
            _ if outputs.has_any() && child.outputs.values().any(|output| output.constraint.is_some()) => Type::Any,
            Repetition { count: Some(_), .. } => Type::list(outputs),
            _ => Type::map(outputs),
        }))
    }

    fn path_value(&self, name: &str) -> Option<Value> {
        Some(Value::string(match name {
            "root" => ".".into(),
            "module" => path::relative(self.run.root, &self.module.folder),
            _ => return (name == "cwd").then(|| Value::unknown_not_null(Type::String)),
        }))
    }
}

pub(super) fn is_repeated(repetition: &Repetition) -> bool {
    repetition.count.is_some() || repetition.for_each.is_some()
}

fn variable_marks(variable: &Variable) -> Marks {
    let mark = |set, mark| if set { mark } else { Marks::NONE };
    mark(variable.sensitive, Marks::SENSITIVE) | mark(variable.ephemeral, Marks::EPHEMERAL)
}

impl Place<'_> {
    /// The same place, inside a block that has this `count` or `for_each`.
    pub(super) fn repeated(&self, repetition: &Repetition) -> Self {
        let each = repetition.for_each.as_ref().map(|_| (Value::unknown(Type::String), Value::ANY));
        Self { counted: repetition.count.is_some(), each, ..self.clone() }
    }

    /// Checks the references of an expression, and evaluates it.
    pub(super) fn value_of(&self, expr: &Expr, out: &mut Diagnostics) -> Value {
        references(expr).iter().for_each(|path| self.check_reference(path, out));
        self.evaluate(expr, &[], out)
    }
}

impl Scope for Place<'_> {
    fn value(&self, target: &Target) -> Value {
        let scope = self.scope;
        let value = match target {
            Target::Variable(name) => match &self.given {
                Some((variable, value)) if *variable == name => Some(value.clone()),
                _ => scope.remembered(target, || {
                    let variable = scope.module.variables.get(name)?;
                    Some(Value::unknown(variable.constraint.ty.without_optional()).marked(variable_marks(variable)))
                }),
            },
            Target::Local(_) => scope.remembered(target, || None),
            Target::Module(name) => scope.remembered(target, || scope.module_value(name)),
            Target::Resource { mode: Mode::Action, .. } => None,
            Target::Resource { mode, kind, name } => {
                scope.resource(*mode, kind, name).map(|it| scope.resource_value(it))
            }
            Target::SelfObject => {
                self.own.and_then(|own| scope.schema(own)).map(|schema| Value::unknown(schema.ty.clone()))
            }
            Target::Count(name) => {
                (name == "index" && (self.counted || self.lenient)).then(|| Value::unknown(Type::Number))
            }
            Target::Each(name) => match (name.as_str(), &self.each) {
                ("key", Some((key, _))) => Some(key.clone()),
                ("value", Some((_, value))) => Some(value.clone()),
                ("key", None) if self.lenient => Some(Value::unknown(Type::String)),
                _ => None,
            },
            Target::Path(name) => scope.path_value(name),
            Target::Terraform(name) => match name.as_str() {
                "workspace" => Some(Value::string(scope.run.workspace.clone())),
                "applying" => Some(Value::bool(false).marked(Marks::EPHEMERAL)),
                _ => None,
            },
        };
        value.unwrap_or(Value::ANY)
    }

    fn provider_function(&self, name: &Name) -> Result<Option<Arc<FunctionSchema>>, Diagnostic> {
        self.scope.run.providers.function(self.scope.module, name)
    }
}

impl Site for Place<'_> {
    fn check_reference(&self, path: &StaticPath, out: &mut Diagnostics) {
        self.resolve(path, out);
    }

    fn evaluate(&self, expr: &Expr, bound: &[Binding], out: &mut Diagnostics) -> Value {
        let run = self.scope.run;
        let mut errors = Vec::new();
        let value = eval::evaluate(
            expr,
            World { files: run.files, root: run.root, scope: self },
            bound,
            run.budget,
            &mut errors,
        );
        out.extend(errors.into_iter().filter_map(|error| match error.0.span {
            Some(span) if self.scope.is_refused(span) => None,
            Some(span) => self.scope.missing_outputs.borrow().get(&span).cloned().or(Some(error)),
            None => Some(error),
        }));
        value
    }

    fn budget(&self) -> &Budget {
        self.scope.run.budget
    }

    fn sources(&self) -> &Sources {
        self.scope.run.sources
    }
}
