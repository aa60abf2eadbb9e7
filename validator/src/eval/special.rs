//! The functions that see their arguments as written: `try`, `can`, `convert` and `templatestring`.

use super::{Evaluator, StaticPath, type_constraint};
use crate::diagnostic::{Diagnostic, Diagnostics, EvalCode};
use crate::functions::CallError;
use crate::source::Span;
use crate::syntax::{Call, Expr, ExprKind};
use crate::value::{Type, Value};

impl Evaluator<'_> {
    /// `try`. A result with anything unknown in it may yet fail, so nothing is known of the choice.
    pub(super) fn first_that_works(&mut self, call: &Call, span: Span) -> Value {
        let (alternatives, last) = call.arguments.split_at(call.arguments.len() - usize::from(call.expand_last));
        let Some(expanded) = self.expand(last.first()) else { return Value::ANY };
        let chosen = |value: Value| if value.is_wholly_known() { value } else { Value::ANY };
        let mut error = Diagnostic::error(EvalCode::CallFailed, span);
        for alternative in alternatives {
            let (value, errors) = self.attempt(alternative);
            match errors.into_iter().next() {
                // Terraform would know this value, and a plain reference that has got this far cannot fail later.
                None if value.is_known() && !value.waits_for_apply() && StaticPath::of(alternative).is_some() => {
                    return value;
                }
                None => return chosen(value),
                Some(failure) => error = error.related(alternative.span, failure.0.detail),
            }
        }
        let error =
            error.detail("`try` has no argument that works.").help("end with one that cannot fail, such as `null`");
        expanded.into_iter().next().map_or_else(|| self.fail(error), chosen)
    }

    /// Evaluates an expression whose errors will not be shown.
    fn attempt(&mut self, expr: &Expr) -> (Value, Diagnostics) {
        let shows_values = std::mem::replace(&mut self.shows_values, false);
        let attempt = self.tentatively(|this| this.eval(expr));
        self.shows_values = shows_values;
        attempt
    }

    /// `convert`, whose second argument is written as a variable's type is.
    pub(super) fn convert(&mut self, call: &Call, span: Span) -> Value {
        let error = match call.arguments.as_slice() {
            [] => CallError::TooFew { missing: "value".into() },
            [_] => CallError::TooFew { missing: "type".into() },
            [value, ty] => {
                let before = self.out.len();
                // All that is inside one JSON string has the same span.
                let (value, constraint) = (self.eval(value), type_constraint(ty, ty.span == span, self.out));
                if self.out.len() > before || !self.budget.scan(&value, span) {
                    return Value::ANY;
                }
                if !value.is_known() {
                    return Value::unknown(constraint.ty.without_optional()).marked(value.marks());
                }
                match constraint.apply(&value.unmarked_deep()) {
                    Ok(converted) => return converted.marked(value.deep_marks()),
                    Err(_) if value.type_in_doubt().is_some() => return Value::ANY.behind(value.type_in_doubt()),
                    Err(why) => CallError::Argument { index: 0, parameter: "value".into(), problem: why.to_string() },
                }
            }
            _ => CallError::TooMany { most: 2 },
        };
        self.call_failed(error, call, span)
    }

    /// `can`.
    pub(super) fn works(&mut self, call: &Call, span: Span) -> Value {
        match call.arguments.as_slice() {
            [] => self.call_failed(CallError::TooFew { missing: "expression".into() }, call, span),
            [only] => match self.attempt(only) {
                (value, errors) if errors.is_empty() && !value.is_wholly_known() => Value::unknown(Type::Bool),
                (_, errors) => Value::bool(errors.is_empty()),
            },
            _ => self.call_failed(CallError::TooMany { most: 1 }, call, span),
        }
    }

    /// The arguments of `templatestring`. Terraform looks at the template only once the variables are known.
    pub(super) fn template_arguments(
        &mut self,
        template: &Expr,
        variables: &Expr,
        call: &Call,
        span: Span,
    ) -> Option<Vec<Value>> {
        let (text, errors) = self.tentatively(|this| this.eval(template));
        let variables = self.eval(variables);
        let problem = match errors.first() {
            _ if !variables.is_known() || variables.is_null() => {
                return Some(vec![Value::unknown(Type::String), variables]);
            }
            // A template written in place would be rendered before the function saw it.
            _ if !is_reference(template) => "it must refer to a string that is kept elsewhere, such as a local value",
            Some(error) => error.0.detail.trim_end_matches('.'),
            None => return Some(vec![text, variables]),
        };
        self.call_failed(
            CallError::Argument { index: 0, parameter: "template".into(), problem: problem.into() },
            call,
            span,
        );
        None
    }
}

fn is_reference(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Variable(_) => true,
        ExprKind::Traversal(inner, _) => is_reference(inner),
        _ => false,
    }
}
