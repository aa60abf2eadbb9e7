//! Rules with a `condition` and an `error_message`. How much of one Terraform checks depends on where it stands.

use super::instance::{Instance, Place};
use crate::config::{Check, Condition, Variable};
use crate::decode::Site;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::eval::Target;
use crate::source::Span;
use crate::syntax::Expr;
use crate::value::{Marks, Type, Value, convert};

/// A rule, evaluated. A part that is missing or wrong is unknown.
struct EvaluatedRule {
    holds: Value,
    message: Value,
    /// The condition is not a bool.
    bad_result: Option<Diagnostic>,
    /// The message is not a string.
    bad_message: Option<Diagnostic>,
}

impl EvaluatedRule {
    fn of(rule: &Condition, mut evaluate: impl FnMut(&Expr) -> Value) -> Self {
        let mut typed = |expr: Option<&Expr>, ty: Type, what: &str| {
            let Some(expr) = expr else { return (Value::ANY, None) };
            let value = evaluate(expr);
            let why = match convert(&value, &ty) {
                Err(_) if !value.is_known() && ty == Type::Bool => return (Value::ANY, None),
                Ok(value) if !value.is_null() => return (value, None),
                Ok(_) => format!("{} is required, not null", ty.described()),
                Err(why) => why.to_string(),
            };
            (
                Value::ANY,
                Some(Diagnostic::error(CheckCode::ConditionResult, expr.span).detail(format!("For `{what}` {why}."))),
            )
        };
        let (holds, bad_result) = typed(rule.condition.as_deref(), Type::Bool, "condition");
        let (message, bad_message) = typed(rule.error_message.as_deref(), Type::String, "error_message");
        Self {
            holds,
            message,
            bad_result,
            bad_message: bad_message.map(|error| error.summary("Invalid error message")),
        }
    }

    fn fails(&self) -> bool {
        self.holds.as_bool() == Some(false)
    }

    /// The rule's own message, unless it must not be shown.
    fn text(&self) -> String {
        match self.message.as_text() {
            Some(text) if self.message.marks() == Marks::NONE => text.trim().into(),
            Some(_) => "The rule's message holds a sensitive or ephemeral value, so it is not shown.".into(),
            None => "The rule's message is not known yet.".into(),
        }
    }

    fn failure(&self, rule: &Condition, summary: &'static str) -> Option<Diagnostic> {
        let span = rule.condition.as_ref().filter(|_| self.fails())?.span;
        Some(Diagnostic::error(CheckCode::ValidationFailed, span).summary(summary).detail(self.text()))
    }
}

/// Of a resource's conditions, Terraform checks only the expressions.
pub(super) fn resource_rule(place: &Place, rule: &Condition, out: &mut Diagnostics) {
    let evaluated = EvaluatedRule::of(rule, |expr| place.value_of(expr, out));
    out.extend(evaluated.bad_result.into_iter().chain(evaluated.bad_message).map(Diagnostic::latent));
}

pub(super) fn output_rule(place: &Place, rule: &Condition, out: &mut Diagnostics) {
    let evaluated = EvaluatedRule::of(rule, |expr| place.value_of(expr, out));
    out.extend(evaluated.failure(rule, "Module output value precondition failed"));
    out.extend(evaluated.bad_result.into_iter().chain(evaluated.bad_message));
}

pub(super) fn check_block(place: &Place, check: &Check, out: &mut Diagnostics) {
    for rule in &check.asserts {
        let evaluated = EvaluatedRule::of(rule, |expr| place.value_of(expr, out));
        out.extend(evaluated.bad_result.map(Diagnostic::latent).into_iter().chain(evaluated.bad_message));
    }
}

/// A variable's rules, with its value unknown.
pub(super) fn validation_rules(place: &Place, variable: &Variable, out: &mut Diagnostics) {
    for rule in &variable.validations {
        let evaluated = EvaluatedRule::of(rule, |expr| place.value_of(expr, out));
        // A called module's rules fail at each call instead.
        validation(evaluated, rule, place.instance.is_root.then_some(variable.header), out);
    }
}

/// A variable's rules, with the value that a call gives it at `span`.
pub(super) fn validate_input(child: &Instance, variable: &Variable, value: &Value, span: Span, out: &mut Diagnostics) {
    let place =
        child.place().with(|scope| scope.own = Some((Target::Variable(variable.name.text.clone()), value.clone())));
    for rule in &variable.validations {
        let evaluated = EvaluatedRule::of(rule, |expr| place.evaluate(expr, &[], out));
        validation(evaluated, rule, Some(span), out);
    }
}

fn validation(evaluated: EvaluatedRule, rule: &Condition, value_at: Option<Span>, out: &mut Diagnostics) {
    if let Some(span) = value_at.filter(|_| evaluated.fails()) {
        let error = Diagnostic::error(CheckCode::ValidationFailed, span)
            .detail(evaluated.text())
            .related(rule.header, "the rule");
        out.push(error.latent_unless(evaluated.message.is_known() || evaluated.message.ty() == Type::Any));
        if let Some(message) = rule.error_message.as_ref().filter(|_| evaluated.message.marks() != Marks::NONE) {
            let kind = if evaluated.message.marks().has(Marks::SENSITIVE) { "sensitive" } else { "ephemeral" };
            out.push(
                Diagnostic::error(CheckCode::ConditionResult, message.span)
                    .summary(format!("Error message refers to {kind} values"))
                    .detail(format!("A message cannot show a value that is {kind}."))
                    .help("leave the value out of the message")
                    .latent_unless(evaluated.message.is_known()),
            );
        }
    }
    let fails = evaluated.fails();
    out.extend(evaluated.bad_message.map(|error| error.latent_unless(fails)));
    out.extend(evaluated.bad_result.map(|error| error.summary("Invalid variable validation result")));
}
