//! `module` blocks: their arguments against the variables of the module that they call.

use super::instance::{Instance, Place};
use super::{condition, provider, repetition};
use crate::config::rewrite::{self, Absent};
use crate::config::shape::{self, Shape};
use crate::config::{Module, ModuleCall, Variable};
use crate::decode::{Site, conversion_fix, dropped_fields};
use crate::diagnostic::{CheckCode, DecodeCode, Diagnostic, Diagnostics, SubjectKind};
use crate::dialect::Behaviour;
use crate::source::Span;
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
        let variables = self.0.variables.keys().map(|name| name.as_str());
        variables.chain(["count", "depends_on", "for_each", "providers", "version"]).take_while(|_| self.1).collect()
    }

    fn block_names(&self) -> Vec<&str> {
        Vec::new()
    }

    fn argument_type(&self, name: &str) -> Option<&Type> {
        self.0.variables.get(name).map(|variable| &variable.constraint.ty)
    }
}

/// All of a call but the values of its arguments.
pub(super) fn check(place: &Place, call: &ModuleCall, out: &mut Diagnostics) {
    repetition::check(place, &call.repetition, out);
    let inner = place.in_any_instance(call.repetition.count.is_some(), call.repetition.for_each.is_some());
    call.providers.iter().for_each(|passed| provider::check_key(&inner, &passed.in_parent, out));
    let (Instance { searches, walk, .. }, described) = (place.instance, format!("module `{}`", call.name.text));
    let child = place.instance.children.get(&call.name.text);
    let undeclared = Module::default();
    for block in &call.body.blocks {
        let inputs = Inputs(child.map_or(&undeclared, |child| child.resolved.module), searches.allow());
        let name = shape::generated(block);
        let fix = (block.kind.text == "dynamic").then(|| {
            let edits = inputs
                .argument_type(name)
                .and_then(|ty| rewrite::as_argument(name, &call.body, ty, Absent::Stays, walk.sources));
            rewrite::fix("a module takes values, not blocks: build the list with `[for ... in ... : { ... }]`", edits)
        });
        out.push(shape::unsupported_block(block, &call.body, &inputs, &described, walk.sources).fix(fix));
    }
    let Some(child) = child else { return };
    let module = child.resolved.module;
    for stray in call.body.attributes.iter().filter(|it| !Inputs(module, false).is_argument(&it.name.text)) {
        let inputs = Inputs(module, searches.allow());
        out.push(shape::unsupported_argument(stray, &call.body, &inputs, &described, walk.sources));
    }
    let given: rustc_hash::FxHashSet<_> = call.body.attributes.iter().map(|argument| &argument.name.text).collect();
    for (name, variable) in module.variables.iter().filter(|(name, _)| !given.contains(name)) {
        match &variable.default {
            None => out.extend(shape::missing_argument(name, &call.body, &described)),
            Some(default) => {
                condition::validate_input(child, variable, default, call.header, out);
            }
        }
    }
}

pub(super) fn check_argument(place: &Place, call: &ModuleCall, argument: &Attribute, out: &mut Diagnostics) {
    // `terraform validate` gives every call both `count` and `each`.
    let value = place.in_any_instance(true, true).value_of(&argument.value, out);
    if let Some(child) = place.instance.children.get(&call.name.text)
        && let Some(variable) = child.resolved.module.variables.get(&argument.name.text)
    {
        let span = argument.value.span;
        if let Some(value) = receive(child, variable, &value, span, Some(argument), out) {
            condition::validate_input(child, variable, &value, span, out);
        }
    }
}

/// The value that a variable has when it is given this one at `span`, by a call's `argument` or from outside.
pub(super) fn receive(
    child: &Instance,
    variable: &Variable,
    given: &Value,
    span: Span,
    argument: Option<&Attribute>,
    out: &mut Diagnostics,
) -> Option<Value> {
    let (name, ty) = (&variable.name.text, &variable.constraint.ty);
    let error_at = |span, code, detail: String| {
        let error = Diagnostic::error(code, span).detail(detail).subject(SubjectKind::Argument, name);
        if span == variable.header { error } else { error.related(variable.header, "declared here") }
    };
    let error = |code, detail| error_at(span, code, detail);
    child.walk.budget.spend(given.size() / 4, span).then_some(())?;
    let value = match variable.constraint.apply(given) {
        Ok(value) => value,
        Err(_) if given.type_in_doubt().is_some() => {
            Value::unknown(ty.without_optional()).behind(given.type_in_doubt())
        }
        Err(mut why) => {
            // The keys of a sensitive map are as secret as its values.
            if (variable.sensitive || given.marks().has(Marks::SENSITIVE)) && child.place().is_planning() {
                why.path.clear();
            }
            let (code, detail) = (CheckCode::InputValue, format!("For `{name}`, {why}."));
            out.push(match argument {
                // As in Terraform, the line that holds a secret is not quoted.
                Some(_) if variable.sensitive => {
                    let file = child.walk.sources.get(span.file);
                    let given_at = format!("It is given at {}:{}.", file.path, file.line_of(span.start as usize));
                    error_at(variable.header, code, format!("{detail} {given_at}"))
                }
                _ if child.resolved.module.dialect.does(Behaviour::BlamesVariable)
                    && !variable.sensitive
                    && span != variable.header =>
                {
                    error_at(variable.header, code, detail).related(span, "given here")
                }
                _ => error(code, detail).fix(argument.and_then(|it| conversion_fix(it, given, ty, child.walk.sources))),
            });
            return None;
        }
    };
    argument.into_iter().for_each(|argument| dropped_fields(&argument.value, ty, out));
    if let Some(advice) = variable.deprecated.as_ref().filter(|_| !value.is_null()) {
        let warning = Diagnostic::warning(DecodeCode::Deprecated, span).summary("Deprecated variable got a value");
        out.push(warning.detail(format!("The module has deprecated `{name}`: {advice}")));
    }
    if value.deep_marks().has(Marks::EPHEMERAL) && !variable.ephemeral {
        let detail = format!("This value is, or comes from, an ephemeral one, and `{name}` is not ephemeral.");
        out.push(error(CheckCode::EphemeralValue, detail).help("add `ephemeral = true` to the variable"));
        return None;
    }
    if variable.nullable || !value.is_null() {
        return Some(value);
    }
    if variable.default.is_none() {
        let detail = format!("`{name}` has `nullable = false` and no default, so it cannot be given null.");
        out.push(error(CheckCode::InputValue, detail).summary("Required variable not set"));
    }
    variable.default.clone()
}
