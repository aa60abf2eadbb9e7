//! Function calls: finding the function, expanding `...`, and `try` and `can`, which see errors.

use super::host::CallHost;
use super::{Evaluator, StaticPath};
use crate::diagnostic::{Diagnostic, EvalCode};
use crate::functions::{self, CallError};
use crate::source::Span;
use crate::syntax::{Call, Expr, ExprKind};
use crate::value::{Type, Value};

/// Every built-in function: those of the table, and those that see their arguments unevaluated.
pub fn function_names() -> impl Iterator<Item = &'static str> {
    functions::names().chain(["can", "convert", "try"])
}

impl Evaluator<'_> {
    pub(super) fn call(&mut self, call: &Call, span: Span) -> Value {
        let Some(world) = self.world else {
            return self.fail(
                Diagnostic::error(EvalCode::NotConstant, span)
                    .summary("Function calls not allowed")
                    .detail("This value is read before anything is evaluated, so it cannot call a function."),
            );
        };
        let name = call.name.text.strip_prefix("core::").unwrap_or(&call.name.text);
        if name.starts_with("provider::") {
            return match world.scope.provider_function(&call.name) {
                Ok(Some(schema)) => self.apply(call, span, |this, arguments| {
                    match name.strip_prefix("provider::terraform::").and_then(functions::of_builtin_provider) {
                        Some(function) => function.call(arguments, &CallHost::new(this, world, span)),
                        None => functions::call_provider(&schema, arguments),
                    }
                }),
                Ok(None) => self.apply(call, span, |_, _| Ok(Value::ANY)),
                Err(error) => self.fail(error),
            };
        }
        match (name, functions::lookup(name)) {
            ("try" | "can", _) if call.expand_last => Value::ANY,
            ("try", _) => self.first_that_works(&call.arguments, span),
            ("can", _) => self.works(call, span),
            (_, Some(function)) => self.apply(call, span, |this, arguments| {
                if name == "templatestring" {
                    require_stored_template(&call.arguments)?;
                }
                if !matches!(name, "lookup" | "element" | "length") {
                    arguments.iter().for_each(|argument| _ = this.budget.scan(argument, span));
                }
                function.call(arguments, &CallHost::new(this, world, span))
            }),
            (_, None) => self.fail(
                Diagnostic::error(EvalCode::UnknownFunction, call.name.span)
                    .detail(format!("There is no function `{}`.", call.name.text))
                    .suggest(name, function_names()),
            ),
        }
    }

    fn apply(
        &mut self,
        call: &Call,
        span: Span,
        function: impl FnOnce(&mut Self, Vec<Value>) -> Result<Value, CallError>,
    ) -> Value {
        let before = self.out.len();
        let Some(arguments) = self.arguments(call).filter(|_| self.out.len() == before) else { return Value::ANY };
        match function(self, arguments) {
            Ok(result) => {
                self.budget.spend(result.len().unwrap_or(result.size()), span);
                result
            }
            Err(error) => self.call_failed(error, call, span),
        }
    }

    /// `None` when it is not known how many there are.
    fn arguments(&mut self, call: &Call) -> Option<Vec<Value>> {
        let mut arguments: Vec<Value> = call.arguments.iter().map(|argument| self.eval(argument)).collect();
        if call.expand_last {
            let (last, span) = (arguments.pop()?, call.arguments.last()?.span);
            if last.is_null() || !matches!(last.ty(), Type::Any | Type::List(_) | Type::Set(_) | Type::Tuple(_)) {
                let detail = format!("`...` needs a list, set or tuple before it, and this is {}.", last.described());
                self.out.push(Diagnostic::error(EvalCode::InvalidExpansion, span).detail(detail));
            }
            arguments.extend(last.items()?.iter().map(|item| item.clone().marked(last.marks())));
        }
        Some(arguments)
    }

    fn call_failed(&mut self, error: CallError, call: &Call, span: Span) -> Value {
        let name = &call.name.text;
        let argument = |index: usize| call.arguments.get(index).or(call.arguments.last()).map_or(span, |at| at.span);
        let signature =
            || functions::lookup(name).map(|function| format!("it is called as `{}`", function.signature()));
        self.fail(match error {
            CallError::TooLarge => return self.budget.too_large(span),
            CallError::TooFew { missing } => {
                Diagnostic::error(EvalCode::ArgumentCount, Span { start: span.end.saturating_sub(1), ..span })
                    .detail(format!("`{name}` also needs its argument `{missing}`."))
                    .maybe_help(signature())
            }
            CallError::TooMany { most } => Diagnostic::error(EvalCode::ArgumentCount, argument(most))
                .summary("Too many function arguments")
                .detail(format!("`{name}` takes {most} argument{}.", if most == 1 { "" } else { "s" }))
                .maybe_help(signature()),
            CallError::Argument { index, parameter, problem } => {
                Diagnostic::error(EvalCode::InvalidArgument, argument(index))
                    .detail(format!("For `{parameter}` of `{name}`: {problem}."))
            }
            CallError::Failed(problem) => {
                Diagnostic::error(EvalCode::CallFailed, span).detail(format!("`{name}` failed: {problem}."))
            }
        })
    }

    /// `try`. A result with anything unknown in it may yet fail, so nothing is known of the choice.
    fn first_that_works(&mut self, alternatives: &[Expr], span: Span) -> Value {
        let mut error = Diagnostic::error(EvalCode::CallFailed, span);
        for alternative in alternatives {
            let (value, errors) = self.tentatively(|this| this.eval(alternative));
            match errors.into_iter().next() {
                None if value.is_wholly_known() => return value,
                None => return Value::ANY.marked(value.deep_marks()),
                Some(failure) => error = error.related(alternative.span, failure.0.detail),
            }
        }
        self.fail(
            error.detail("`try` has no argument that works.").help("end with one that cannot fail, such as `null`"),
        )
    }

    /// `can`.
    fn works(&mut self, call: &Call, span: Span) -> Value {
        match call.arguments.as_slice() {
            [] => self.call_failed(CallError::TooFew { missing: "expression".into() }, call, span),
            [only] => match self.tentatively(|this| this.eval(only)) {
                (value, errors) if errors.is_empty() && !value.is_wholly_known() => Value::unknown(Type::Bool),
                (_, errors) => Value::bool(errors.is_empty()),
            },
            _ => self.call_failed(CallError::TooMany { most: 1 }, call, span),
        }
    }
}

/// A template written in place would be rendered before `templatestring` saw it.
fn require_stored_template(arguments: &[Expr]) -> Result<(), CallError> {
    fn is_reference(expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Traversal(start, _) => is_reference(start),
            _ => StaticPath::of(expr).is_some(),
        }
    }
    match arguments {
        [template, _] if !is_reference(template) => Err(CallError::Argument {
            index: 0,
            parameter: "template".into(),
            problem: "it must be a reference to a string that is kept elsewhere, such as a local value".into(),
        }),
        _ => Ok(()),
    }
}
