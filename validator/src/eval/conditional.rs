//! `condition ? a : b`, and the choice that `%{ if }` makes.

use super::Evaluator;
use crate::diagnostic::{Diagnostic, Diagnostics, EvalCode};
use crate::source::Span;
use crate::syntax::Expr;
use crate::value::{Refinement, Type, Value, convert, unify};

/// One result, with the errors that count only if it is chosen.
pub(super) type Branch = (Value, Diagnostics);

impl Evaluator<'_> {
    pub(super) fn conditional(&mut self, [condition, then, otherwise]: &[Expr; 3]) -> Value {
        let branches = [then, otherwise].map(|branch| self.tentatively(|this| this.eval_part(branch)));
        self.choose(condition, branches, [then.span, otherwise.span])
    }

    pub(super) fn choose(&mut self, condition: &Expr, [then, otherwise]: [Branch; 2], spans: [Span; 2]) -> Value {
        let both = spans[0].to(spans[1]);
        if then.0.ty() != otherwise.0.ty() && !self.budget.spend(then.0.size() + otherwise.0.size(), both) {
            return Value::ANY;
        }
        let in_doubt =
            then.0.type_in_doubt().max(otherwise.0.type_in_doubt()).filter(|_| then.0.ty() != otherwise.0.ty());
        let Some(ty) = in_doubt.map_or_else(|| common_type(&then.0, &otherwise.0), |_| Some(Type::Any)) else {
            return self.fail(inconsistent(&then.0.ty(), &otherwise.0.ty(), both));
        };
        let test = self.eval(condition);
        let marks = test.marks() | then.0.marks() | otherwise.0.marks();
        if !test.is_known() {
            return either(&then.0, &otherwise.0, ty).marked(marks);
        }
        let error = || Diagnostic::error(EvalCode::InvalidCondition, condition.span);
        let ((value, errors), span) = match convert(&test, &Type::Bool).map(|test| test.as_bool()) {
            Ok(Some(true)) => (then, spans[0]),
            Ok(Some(false)) => (otherwise, spans[1]),
            failed => {
                self.out.push(match failed {
                    Err(why) if !test.is_null() => error()
                        .detail(format!("For a condition {why}."))
                        .help("no value counts as true by itself: compare it, as in `x != \"\"` or `length(x) > 0`"),
                    _ => {
                        error().summary("Null condition").detail("A condition must be true or false, and this is null.")
                    }
                });
                return Value::unknown(ty);
            }
        };
        self.out.extend(errors);
        convert(&value, &ty).map(|value| value.marked(marks).with_type_in_doubt(in_doubt)).unwrap_or_else(|why| {
            let detail = format!("This result does not fit the type that both must share: {why}.");
            self.out.push(Diagnostic::error(EvalCode::InconsistentConditional, span).detail(detail));
            Value::unknown(ty)
        })
    }
}

fn common_type(a: &Value, b: &Value) -> Option<Type> {
    let bare_null = |value: &Value| value.is_null() && value.ty() == Type::Any && value.marks() == Default::default();
    match (a.ty(), b.ty()) {
        (_, other) if bare_null(a) => Some(other),
        (other, _) if bare_null(b) => Some(other),
        (Type::Any, _) | (_, Type::Any) => Some(Type::Any),
        (a, b) => unify(&[a, b]),
    }
}

/// What holds of the result whichever way an unknown condition goes.
fn either(a: &Value, b: &Value, ty: Type) -> Value {
    if a.is_null() && b.is_null() {
        return Value::null(ty);
    }
    let (first, second) = (a.refinement(), b.refinement());
    let mut facts = Refinement { not_null: first.not_null && second.not_null, ..Refinement::default() };
    if a.ty() == b.ty() && (ty == Type::Number || ty.element().is_some()) {
        facts.min = first.min.zip(second.min).map(|(a, b)| a.min(b));
        facts.max = first.max.zip(second.max).map(|(a, b)| a.max(b));
    }
    Value::refined(ty, facts)
}

fn inconsistent(then: &Type, otherwise: &Type, span: Span) -> Diagnostic {
    let error = Diagnostic::error(EvalCode::InconsistentConditional, span).detail(format!(
        "Both results must convert to one type, whichever is chosen: {}.",
        difference(then, otherwise)
    ));
    if then.is_primitive() == otherwise.is_primitive() {
        return error.help("give both the same shape, or use `null` for the one that means \"nothing\"");
    }
    error.help("put the single value in brackets, or use `null` if it means \"nothing\"")
}

/// The innermost place where two types that do not unify differ.
fn difference(a: &Type, b: &Type) -> String {
    let clash = |a: &Type, b: &Type| unify(&[a.clone(), b.clone()]).is_none();
    let inner = match (a, b) {
        (Type::Object(a), Type::Object(b)) => {
            let only = |one: &crate::value::ObjectType, other: &crate::value::ObjectType, which: &str| {
                let name = one.names().find(|name| other.get(name).is_none())?;
                Some(format!("only the {which} has the attribute `{name}`"))
            };
            let shared = a.fields().iter().filter_map(|field| Some((field, b.get(&field.name)?)));
            shared
                .filter(|(a, b)| clash(&a.ty, &b.ty))
                .map(|(a, b)| format!("in attribute `{}`, {}", a.name, difference(&a.ty, &b.ty)))
                .next()
                .or_else(|| only(a, b, "first"))
                .or_else(|| only(b, a, "second"))
        }
        (Type::Tuple(a), Type::Tuple(b)) if a.len() == b.len() => {
            let at = a.iter().zip(b.iter()).position(|(a, b)| clash(a, b));
            at.map(|at| format!("in element {at}, {}", difference(&a[at], &b[at])))
        }
        (Type::Tuple(a), Type::Tuple(b)) => {
            Some(format!("the tuples have lengths {} and {}, and elements of mixed types", a.len(), b.len()))
        }
        _ => None,
    };
    inner.unwrap_or_else(|| format!("the first is {} and the second {}", a.described(), b.described()))
}
