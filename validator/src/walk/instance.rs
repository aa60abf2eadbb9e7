//! One module as it is being evaluated, and a place in it.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Walk, call, condition, import, output, resource};
use crate::config::{ModuleValues, ProviderConfig, Scope};
use crate::decode::{Owner, Site, decode, dropped_fields};
use crate::diagnostic::{Diagnostics, Searches};
use crate::eval::{Binding, Budget, Target};
use crate::resolve::{Declaration, ResolvedModule};
use crate::source::{Sources, Text};
use crate::syntax::Expr;
use crate::value::{Type, Value};

pub(super) struct Instance<'a> {
    pub walk: &'a Walk<'a>,
    pub resolved: &'a ResolvedModule<'a>,
    pub is_root: bool,
    pub values: ModuleValues<'a>,
    /// By the name of the call.
    pub children: BTreeMap<&'a Text, Rc<Instance<'a>>>,
    /// The object that its outputs form, as far as they declare their types.
    pub outputs_type: OnceCell<Type>,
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
        Self { walk, resolved, is_root, values, children, outputs_type: OnceCell::new(), searches: Searches::default() }
    }

    /// The top of the module, outside any block.
    pub(super) fn place(&'a self) -> Place<'a> {
        Place { instance: self, scope: self.values.scope() }
    }

    pub(super) fn visit(&self, declaration: Declaration, out: &mut Diagnostics) {
        let place = self.place();
        match declaration {
            Declaration::Variable(variable) => {
                variable.default_expr.iter().for_each(|default| dropped_fields(default, &variable.constraint.ty, out));
                condition::validation_rules(&place, variable, out);
            }
            Declaration::Local(local) => {
                self.values.set(Target::Local(local.name.text.clone()), place.value_of(&local.value, out));
            }
            Declaration::Resource(declared) => resource::check(&place, declared, out),
            Declaration::Output(declared) => output::check(&place, declared, out),
            Declaration::Provider { block, used } => provider_block(&place, block, used, out),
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

/// Terraform does not look at a `provider` block that no resource uses.
fn provider_block(place: &Place, block: &ProviderConfig, used: bool, out: &mut Diagnostics) {
    let schema = place.instance.walk.providers.configuration(place.instance.resolved.module, block);
    let mut found = Vec::new();
    decode(&block.body, schema.as_deref(), Owner { name: &block.name.local_name, mode: None }, place, &mut found);
    out.extend(found.into_iter().map(|diagnostic| diagnostic.latent_unless(used)));
}

#[derive(Clone)]
pub(super) struct Place<'a> {
    pub instance: &'a Instance<'a>,
    pub scope: Scope<'a>,
}

impl<'a> Place<'a> {
    pub(super) fn with(&self, change: impl FnOnce(&mut Scope<'a>)) -> Self {
        let mut place = self.clone();
        change(&mut place.scope);
        place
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
        out.extend(self.reference_mistakes(expr));
        self.evaluate(expr, &[], out)
    }
}

impl Site for Place<'_> {
    fn reference_mistakes(&self, expr: &Expr) -> Diagnostics {
        self.instance.resolved.reference_mistakes(expr.span)
    }

    fn evaluate(&self, expr: &Expr, bound: &[Binding], out: &mut Diagnostics) -> Value {
        let mut errors = Vec::new();
        let value = self.scope.evaluate(expr, bound, self.budget(), &mut errors);
        out.extend(errors.into_iter().filter_map(|error| self.instance.resolved.explain(error)));
        value
    }

    fn budget(&self) -> &Budget {
        self.instance.walk.budget
    }

    fn sources(&self) -> &Sources {
        self.instance.walk.sources
    }
}
