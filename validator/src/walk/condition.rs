//! Rules with a `condition` and an `error_message`. How much of one Terraform checks depends on where it stands.

use super::instance::{Instance, Place};
use crate::config::{Check, Condition, Variable};
use crate::decode::Site;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics, PlanCode, Severity};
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

    fn secret_message(&self, rule: &Condition) -> Option<Diagnostic> {
        let message = rule.error_message.as_ref().filter(|_| self.message.marks() != Marks::NONE)?;
        let kind = if self.message.marks().has(Marks::SENSITIVE) { "sensitive" } else { "ephemeral" };
        let error = Diagnostic::error(CheckCode::ConditionResult, message.span)
            .summary(format!("Error message refers to {kind} values"))
            .detail(format!("A message cannot show a value that is {kind}."));
        Some(error.help("leave the value out of the message"))
    }
}

/// Where a rule stands, unless that is in a variable.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RuleKind {
    Precondition,
    Postcondition,
    OutputPrecondition,
    Assert,
}

/// Until it plans, Terraform judges only an output's rules; of the others it checks little more than the expressions.
pub(super) fn check(place: &Place, rule: &Condition, kind: RuleKind, out: &mut Diagnostics) {
    let evaluated = EvaluatedRule::of(rule, |expr| place.value_of(expr, out));
    let is_judged = place.is_planning() || kind == RuleKind::OutputPrecondition;
    if let Some(condition) = rule.condition.as_ref().filter(|_| is_judged) {
        let failed = |summary| Diagnostic::error(CheckCode::ValidationFailed, condition.span).summary(summary);
        let warning = || Diagnostic::warning(PlanCode::CheckAssertion, condition.span);
        let found = match kind {
            RuleKind::Assert if evaluated.holds.waits_for_apply() && evaluated.bad_result.is_none() => Some(
                warning()
                    .summary("Check block assertion known after apply")
                    .detail("This condition cannot be judged until the plan has been applied."),
            ),
            _ if !evaluated.fails() => None,
            RuleKind::Precondition => Some(failed("Resource precondition failed").detail(evaluated.text())),
            RuleKind::Postcondition => Some(failed("Resource postcondition failed").detail(evaluated.text())),
            RuleKind::OutputPrecondition => {
                Some(failed("Module output value precondition failed").detail(evaluated.text()))
            }
            RuleKind::Assert => Some(warning().detail(evaluated.text())),
        };
        out.extend(found.map(|found| place.with_values(found, condition, &[])));
    }
    out.extend(evaluated.secret_message(rule).filter(|_| place.is_planning()).map(|mut warning| {
        warning.0.severity = Severity::Warning;
        warning
    }));
    out.extend(evaluated.bad_result.map(|error| error.latent_unless(is_judged)));
    out.extend(evaluated.bad_message.map(|error| error.latent_unless(is_judged || kind == RuleKind::Assert)));
}

pub(super) fn check_block(place: &Place, block: &Check, out: &mut Diagnostics) {
    block.asserts.iter().for_each(|rule| check(place, rule, RuleKind::Assert, out));
}

/// A variable's rules, with the value that it has at this place. With no `value_at`, none of them can fail.
pub(super) fn validation_rules(place: &Place, variable: &Variable, value_at: Option<Span>, out: &mut Diagnostics) {
    for rule in &variable.validations {
        validation(place, EvaluatedRule::of(rule, |expr| place.value_of(expr, out)), rule, value_at, out);
    }
}

/// A variable's rules, with the value that a call gives it at `span`, and all else unknown.
pub(super) fn validate_input(child: &Instance, variable: &Variable, value: &Value, span: Span, out: &mut Diagnostics) {
    let place =
        child.place().with(|scope| scope.own = Some((Target::Variable(variable.name.text.clone()), value.clone())));
    for rule in &variable.validations {
        validation(&place, EvaluatedRule::of(rule, |expr| place.evaluate(expr, &[], out)), rule, Some(span), out);
    }
}

fn validation(
    place: &Place,
    evaluated: EvaluatedRule,
    rule: &Condition,
    value_at: Option<Span>,
    out: &mut Diagnostics,
) {
    let (fails, message) = (evaluated.fails(), &evaluated.message);
    if let Some((span, condition)) = value_at.zip(rule.condition.as_ref()).filter(|_| fails) {
        if let Some(text) = &rule.error_message
            && place.is_planning()
            && message.waits_for_apply()
            && evaluated.bad_message.is_none()
        {
            let error = Diagnostic::error(CheckCode::ConditionResult, text.span)
                .summary("Invalid error message")
                .detail("The rule fails, and its message is known only after apply.");
            return out.push(place.with_values(error, text, &[]));
        }
        let error = Diagnostic::error(CheckCode::ValidationFailed, span)
            .detail(evaluated.text())
            .related(rule.header, "the rule");
        let is_seen = place.is_planning() || message.is_known() || message.ty() == Type::Any;
        out.push(place.with_values(error, condition, &[]).latent_unless(is_seen));
        out.extend(evaluated.secret_message(rule).map(|error| error.latent_unless(message.is_known())));
    }
    out.extend(evaluated.bad_message.map(|error| error.latent_unless(fails)));
    out.extend(evaluated.bad_result.map(|error| error.summary("Invalid variable validation result")));
}
