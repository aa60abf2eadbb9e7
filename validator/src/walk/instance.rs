//! One module as it is being evaluated, and a place in it.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::repetition::Element;
use super::{Walk, call, condition, import, output, provider, resource};
use crate::config::{InstanceKey, ModuleValues, Scope};
use crate::decode::{Site, dropped_fields};
use crate::diagnostic::{Diagnostic, Diagnostics, Searches};
use crate::dialect::Feature;
use crate::eval::{Binding, Budget, Names, Target};
use crate::resolve::{Declaration, ResolvedModule};
use crate::source::{Sources, Span, Text};
use crate::syntax::Expr;
use crate::value::{BlindSpot, Type, Value};

pub(super) struct Instance<'a> {
    pub walk: &'a Walk<'a>,
    pub resolved: &'a ResolvedModule<'a>,
    pub is_root: bool,
    pub values: ModuleValues<'a>,
    /// By the name of the call.
    pub children: BTreeMap<&'a Text, Rc<Instance<'a>>>,
    /// The object that its outputs form, as far as they declare their types.
    pub outputs_type: OnceCell<Type>,
    /// The value of the `for_each` of each `provider` block, by its place.
    pub provider_instances: RefCell<BTreeMap<Span, Value>>,
    pub searches: Searches,
}

impl<'a> Instance<'a> {
    pub(super) fn new(
        walk: &'a Walk<'a>,
        resolved: &'a ResolvedModule<'a>,
        is_root: bool,
        children: BTreeMap<&'a Text, Rc<Self>>,
    ) -> Self {
        let values = ModuleValues::new(walk.environment, resolved.module);
        Self {
            walk,
            resolved,
            is_root,
            values,
            children,
            outputs_type: OnceCell::new(),
            provider_instances: RefCell::default(),
            searches: Searches::default(),
        }
    }

    /// The top of the module, outside any block.
    pub(super) fn place(&'a self) -> Place<'a> {
        Place { instance: self, scope: self.values.scope(), passes_on: false }
    }

    pub(super) fn visit(&self, declaration: Declaration, out: &mut Diagnostics) {
        let place = self.place();
        match declaration {
            Declaration::Variable(variable) => {
                variable.default_expr.iter().for_each(|default| dropped_fields(default, &variable.constraint.ty, out));
                // A called module's rules fail at each call instead.
                condition::validation_rules(&place, variable, self.is_root.then_some(variable.header), out);
            }
            Declaration::Local(local) => {
                self.values.set(Target::Local(local.name.text.clone()), place.passing_on().value_of(&local.value, out));
            }
            Declaration::Resource(declared) => resource::check(&place, declared, out),
            Declaration::Output(declared) => _ = output::check(&place, declared, out),
            Declaration::Provider { block, used } => provider::check(&place, block, used, out),
            Declaration::Call(declared) => call::check(&place, declared, out),
            Declaration::Input(declared, argument) => call::check_argument(&place, declared, argument, out),
        }
    }

    /// Evaluates the blocks that nothing can refer to.
    pub(super) fn finish(&self, out: &mut Diagnostics) {
        let (module, place) = (self.resolved.module, self.place());
        module.checks.values().for_each(|declared| condition::check_block(&place, declared, out));
        module.imports.iter().for_each(|declared| import::check(&place, declared, out));
    }
}

#[derive(Clone)]
pub(super) struct Place<'a> {
    pub instance: &'a Instance<'a>,
    pub scope: Scope<'a>,
    /// Values are only handed on from here, so one that cannot be known is not yet something left unchecked.
    passes_on: bool,
}

impl<'a> Place<'a> {
    pub(super) fn with(&self, change: impl FnOnce(&mut Scope<'a>)) -> Self {
        let mut place = self.clone();
        change(&mut place.scope);
        place
    }

    pub(super) fn passing_on(self) -> Self {
        Self { passes_on: true, ..self }
    }

    /// The same place, inside one instance of a block.
    pub(super) fn at(mut self, element: &Element) -> Self {
        match &element.key {
            Some(InstanceKey::Index(index)) => self.scope.count_index = Some(Value::number(*index)),
            Some(InstanceKey::Name(name)) => {
                self.scope.each = Some((Value::string(name.clone()), element.value.clone()))
            }
            None => {}
        }
        self
    }

    /// The same place, inside an instance whose index or key is not known.
    pub(super) fn in_any_instance(&self, counted: bool, has_each: bool) -> Self {
        self.with(|scope| {
            scope.count_index = counted.then(|| Value::unknown(Type::Number));
            scope.each = has_each.then(|| (Value::unknown(Type::String), Value::ANY));
        })
    }

    /// Reports what is wrong with the references of an expression, and evaluates it.
    pub(super) fn value_of(&self, expr: &Expr, out: &mut Diagnostics) -> Value {
        let mistakes = self.reference_mistakes(expr);
        let failed = self.is_planning() && mistakes.iter().any(Diagnostic::is_error);
        out.extend(mistakes);
        if failed { Value::blind(BlindSpot::AFTER_ERROR) } else { self.evaluate(expr, &[], out) }
    }
}

impl Site for Place<'_> {
    fn reference_mistakes(&self, expr: &Expr) -> Diagnostics {
        let mistakes = self.instance.resolved.reference_mistakes(expr.span);
        if self.is_planning() { mistakes.into_iter().map(Diagnostic::reached).collect() } else { mistakes }
    }

    fn evaluate(&self, expr: &Expr, bound: &[Binding], out: &mut Diagnostics) -> Value {
        let mut errors = Vec::new();
        let value = self.scope.evaluate(expr, bound, self.budget(), &mut errors);
        let failed = !errors.is_empty();
        out.extend(errors.into_iter().filter_map(|error| self.instance.resolved.explain(error)));
        match (self.instance.walk.environment.blind_spots, value.blind_spot()) {
            (Some(_), _) if failed => return Value::blind(BlindSpot::AFTER_ERROR),
            (Some(blind_spots), Some(spot)) if !self.passes_on => blind_spots.note_use(spot, expr.span),
            _ => {}
        }
        value
    }

    fn is_planning(&self) -> bool {
        self.instance.walk.environment.blind_spots.is_some()
    }

    fn with_values(&self, mut error: Diagnostic, expr: &Expr, bound: &[Binding]) -> Diagnostic {
        if self.is_planning() && error.0.values.is_empty() {
            error.0.values = self.scope.used_values(expr, bound);
        }
        error
    }

    fn needs(&self, feature: Feature, error: Diagnostic) -> Option<Diagnostic> {
        error.0.span.into_iter().for_each(|span| self.scope.note_use(feature, span));
        let dialect = self.instance.resolved.module.dialect;
        (!dialect.has(feature)).then(|| dialect.lacking(feature, error))
    }

    fn budget(&self) -> &Budget {
        self.instance.walk.budget
    }

    fn sources(&self) -> &Sources {
        self.instance.walk.sources
    }
}
