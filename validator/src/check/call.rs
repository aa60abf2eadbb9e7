//! `module` blocks: their arguments against the variables of the module that they call.

use super::graph::Vertex;
use super::scope::{ModuleScope, Place};
use super::{condition, repetition};
use crate::config::shape::{self, Shape};
use crate::config::{Module, ModuleCall, Variable};
use crate::decode::{conversion_fix, dropped_fields};
use crate::diagnostic::{CheckCode, DecodeCode, Diagnostic, Diagnostics, SubjectKind};
use crate::syntax::Attribute;
use crate::value::{Marks, Type, Value};

/// A module's variables, and whether to offer their names as suggestions.
struct Inputs<'a>(&'a Module, bool);

impl Shape for Inputs<'_> {
    fn is_argument(&self, name: &str) -> bool {
        self.0.variables.contains_key(name) || self.0.may_have_lost(&format!("var.{name}"))
    }

    fn labels(&self, _: &str) -> Option<&[&str]> {
        None
    }

    fn argument_names(&self) -> Vec<&str> {
        self.0.variables.keys().take_while(|_| self.1).map(|name| name.as_str()).collect()
    }

    fn block_names(&self) -> Vec<&str> {
        Vec::new()
    }

    fn argument_type(&self, name: &str) -> Option<&Type> {
        self.0.variables.get(name).map(|variable| &variable.constraint.ty)
    }
}

/// `child` is absent where the module could not be loaded.
pub(super) fn check(scope: &ModuleScope, call: &ModuleCall, child: Option<&ModuleScope>, out: &mut Diagnostics) {
    let name = &call.name.text;
    let outer = scope.place_of(Vertex::Call(name.clone()));
    repetition::check(&outer, &call.repetition, out);
    outer.depends_on(call.depends_on.as_deref(), out);
    let whole = scope.graph.borrow_mut().add(Vertex::Whole(name.clone()));
    scope.graph.borrow_mut().depend(whole, Vertex::Call(name.clone()), None);
    let described = format!("module `{name}`");
    for argument in &call.body.attributes {
        let vertex = Vertex::Input(name.clone(), argument.name.text.clone());
        scope.graph.borrow_mut().depend(whole, vertex.clone(), None);
        let value =
            Place { lenient: true, ..scope.place_of(vertex).repeated(&call.repetition) }.value_of(&argument.value, out);
        let Some(child) = child else { continue };
        match child.module.variables.get(&argument.name.text) {
            Some(variable) => input(child, variable, argument, &value, out),
            None if Inputs(child.module, false).is_argument(&argument.name.text) => {}
            None => out.push(shape::unsupported_argument(
                argument,
                &call.body,
                &Inputs(child.module, outer.may_search()),
                &described,
                scope.run.sources,
            )),
        }
    }
    let undeclared = Module::default();
    for block in &call.body.blocks {
        let inputs = Inputs(child.map_or(&undeclared, |child| child.module), outer.may_search());
        let help = (block.kind.text == "dynamic")
            .then(|| "a module takes values, not blocks: build the list with `[for ... in ... : { ... }]`".into());
        out.push(shape::unsupported_block(block, &call.body, &inputs, &described, scope.run.sources).maybe_help(help));
    }
    let Some(child) = child else { return };
    let given: rustc_hash::FxHashSet<_> = call.body.attributes.iter().map(|argument| &argument.name.text).collect();
    for (name, variable) in child.module.variables.iter().filter(|(name, _)| !given.contains(name)) {
        match &variable.default {
            None => out.extend(shape::missing_argument(name, &call.body, &described)),
            Some(default) => {
                condition::validate_input(child, variable, default, call.header, out);
            }
        }
    }
}

fn input(child: &ModuleScope, variable: &Variable, argument: &Attribute, given: &Value, out: &mut Diagnostics) {
    let (name, span, ty) = (&variable.name.text, argument.value.span, &variable.constraint.ty);
    let error = |code, detail: String| {
        Diagnostic::error(code, span)
            .detail(detail)
            .subject(SubjectKind::Argument, name)
            .related(variable.header, "declared here")
    };
    if !child.run.budget.spend(given.size() / 4, span) {
        return;
    }
    let value = match variable.constraint.apply(given) {
        Ok(value) => value,
        Err(why) => {
            let fix = conversion_fix(argument, given, ty, child.run.sources);
            return out.push(error(CheckCode::InputValue, format!("For `{name}`, {why}.")).fix(fix));
        }
    };
    dropped_fields(&argument.value, ty, out);
    if let Some(advice) = variable.deprecated.as_ref().filter(|_| !value.is_null()) {
        let warning = Diagnostic::warning(DecodeCode::Deprecated, span).summary("Deprecated variable got a value");
        out.push(warning.detail(format!("The module has deprecated `{name}`: {advice}")));
    }
    if value.deep_marks().has(Marks::EPHEMERAL) && !variable.ephemeral {
        let detail = format!("This value is, or comes from, an ephemeral one, and `{name}` is not ephemeral.");
        return out.push(error(CheckCode::EphemeralValue, detail).help("add `ephemeral = true` to the variable"));
    }
    let value = match &variable.default {
        _ if variable.nullable || !value.is_null() => value,
        Some(default) => default.clone(),
        None => {
            let detail = format!("`{name}` has `nullable = false` and no default, so it cannot be given null.");
            return out.push(error(CheckCode::InputValue, detail).summary("Required variable not set"));
        }
    };
    condition::validate_input(child, variable, &value, span, out);
}
