//! Arithmetic, comparison and logic.

use std::cmp::Ordering;

use super::Evaluator;
use crate::diagnostic::{Diagnostic, Diagnostics, EvalCode};
use crate::dialect::Feature;
use crate::source::Span;
use crate::syntax::{BinaryOperator as Op, Expr, UnaryOperator};
use crate::value::{Number, Type, Value, convert};

impl Evaluator<'_> {
    pub(super) fn unary(&mut self, operator: UnaryOperator, operand: &Expr, span: Span) -> Value {
        let ty = if operator == UnaryOperator::Not { Type::Bool } else { Type::Number };
        let value = self.eval(operand);
        let result = convert_operand(&value, &ty, operand.span).and_then(|value| match value.as_number() {
            _ if value.is_null() => Err(null_operand(span)),
            Some(number) => Ok(Value::number(number.negated())),
            None => Ok(value.as_bool().map_or(Value::unknown_not_null(ty.clone()), |value| Value::bool(!value))),
        });
        self.result_or_unknown(result, ty).marked_if_known(value.marks())
    }

    pub(super) fn binary(&mut self, operator: Op, [left, right]: &[Expr; 2], span: Span) -> Value {
        let (operand_type, ty) = match operator {
            Op::And | Op::Or => (Type::Bool, Type::Bool),
            Op::Equal | Op::NotEqual => (Type::Any, Type::Bool),
            Op::Less | Op::LessOrEqual | Op::Greater | Op::GreaterOrEqual => (Type::Number, Type::Bool),
            Op::Add | Op::Subtract | Op::Multiply | Op::Divide | Op::Modulo => (Type::Number, Type::Number),
        };
        let (a, left_errors) = self.tentatively(|this| this.eval(left));
        let (b, right_errors) = self.tentatively(|this| this.eval(right));
        let marks = a.deep_marks() | b.deep_marks();
        let operands = (convert_operand(&a, &operand_type, left.span), convert_operand(&b, &operand_type, right.span));
        let (a, b) = match operands {
            (Ok(a), Ok(b)) => (a, b),
            (a, b) => {
                self.out.extend(left_errors.into_iter().chain(right_errors));
                self.out.extend(a.err().into_iter().chain(b.err()).map(|error| operand_help(error, operator)));
                return Value::unknown(ty);
            }
        };
        if operand_type == Type::Bool {
            return self.logic(operator == Op::Or, [(a, left_errors), (b, right_errors)], span).marked(marks);
        }
        if !left_errors.is_empty() || !right_errors.is_empty() {
            self.out.extend(left_errors.into_iter().chain(right_errors));
            return Value::unknown(ty).marked(marks);
        }
        let truth = |answer: Option<bool>| answer.map_or(Value::unknown_not_null(Type::Bool), Value::bool);
        let result = match operator {
            _ if !self.budget.scan(if a.size() < b.size() { &a } else { &b }, span) => Ok(Value::ANY),
            Op::Equal | Op::NotEqual
                if !a.is_null()
                    && !b.is_null()
                    && a.ty() != b.ty()
                    && let Some(spot) = a.type_in_doubt().max(b.type_in_doubt()) =>
            {
                Ok(truth(None).behind(Some(spot)))
            }
            Op::Equal => Ok(truth(a.equals(&b))),
            Op::NotEqual => Ok(truth(a.equals(&b).map(|equal| !equal))),
            _ if a.is_null() || b.is_null() => Err(null_operand(span)),
            Op::LessOrEqual | Op::GreaterOrEqual if a.equals(&b) == Some(true) => Ok(Value::bool(true)),
            Op::Less => Ok(truth(less(&a, &b))),
            Op::Greater => Ok(truth(less(&b, &a))),
            Op::LessOrEqual => Ok(truth(less(&b, &a).map(|less| !less))),
            Op::GreaterOrEqual => Ok(truth(less(&a, &b).map(|less| !less))),
            _ => match (a.as_number(), b.as_number()) {
                (Some(a), Some(b)) => arithmetic(operator, a, b).map(Value::number).ok_or_else(|| {
                    Diagnostic::error(EvalCode::OperationFailed, span).detail("This calculation has no defined result.")
                }),
                _ => Ok(Value::unknown_not_null(Type::Number)),
            },
        };
        self.result_or_unknown(result, ty).marked(marks)
    }

    /// `&&` and `||`. An operand that settles the result, or that might, excuses the errors of the other.
    fn logic(&mut self, settling: bool, operands: [(Value, Diagnostics); 2], span: Span) -> Value {
        let [(a, left_errors), (b, right_errors)] = operands;
        let truth = |value: &Value| value.is_known().then(|| value.as_bool() == Some(true));
        let unknown = Value::unknown_not_null(Type::Bool);
        // Without the feature, both operands must work, and an unknown one makes the result unknown.
        let fails_whole = !left_errors.is_empty() || !right_errors.is_empty() || a.is_null() || b.is_null();
        let (result, errors) = match (truth(&a), truth(&b)) {
            (left, right)
                if !self.dialect().has(Feature::ShortCircuit) && (fails_whole || left.and(right).is_none()) =>
            {
                let null = (a.is_null() || b.is_null()).then(|| null_operand(span));
                (unknown, [left_errors, right_errors, null.into_iter().collect()].concat())
            }
            (Some(left), _) if left == settling => (Value::bool(settling), left_errors),
            (_, Some(right)) if right == settling => (Value::bool(settling), right_errors),
            (None, None) if !left_errors.is_empty() => (unknown, [left_errors, right_errors].concat()),
            (None, _) => (unknown, left_errors),
            (_, None) => (unknown, right_errors),
            _ if a.is_null() || b.is_null() => {
                (unknown, [left_errors, right_errors, vec![null_operand(span)]].concat())
            }
            _ => (Value::bool(!settling), [left_errors, right_errors].concat()),
        };
        if fails_whole && errors.is_empty() {
            self.uses(Feature::ShortCircuit, span);
        }
        self.out.extend(errors);
        result
    }

    fn result_or_unknown(&mut self, result: Result<Value, Diagnostic>, ty: Type) -> Value {
        result.unwrap_or_else(|error| {
            self.out.push(error);
            Value::unknown(ty)
        })
    }
}

fn convert_operand(value: &Value, ty: &Type, span: Span) -> Result<Value, Diagnostic> {
    convert(value, ty)
        .map_err(|why| Diagnostic::error(EvalCode::InvalidOperand, span).detail(format!("For this operator {why}.")))
}

/// The operators that people reach for when they mean to join two things.
fn operand_help(error: Diagnostic, operator: Op) -> Diagnostic {
    match operator {
        Op::Divide => error.help("`/` divides; to put a slash between two values, write \"${first}/${second}\""),
        Op::Add => {
            error.help("`+` only adds numbers; join strings with \"${first}${second}\", and lists with `concat`")
        }
        _ => error,
    }
}

fn null_operand(span: Span) -> Diagnostic {
    Diagnostic::error(EvalCode::OperationFailed, span).detail("An operand is null.")
}

/// Whether `a < b`, if the numbers, or the bounds on unknown ones, settle it.
fn less(a: &Value, b: &Value) -> Option<bool> {
    let bounds = |value: &Value| match value.as_number() {
        Some(number) => (Some(number.clone()), Some(number.clone())),
        None => (value.refinement().min.map(Number::from), value.refinement().max.map(Number::from)),
    };
    let ((a_min, a_max), (b_min, b_max)) = (bounds(a), bounds(b));
    let order = |a: Option<Number>, b: Option<Number>| Some(a?.cmp(&b?));
    match (order(a_max, b_min), order(a_min, b_max)) {
        (Some(Ordering::Less), _) => Some(true),
        (_, Some(Ordering::Greater)) => Some(false),
        _ => (a.is_known() && b.is_known()).then_some(false),
    }
}

fn arithmetic(operator: Op, a: &Number, b: &Number) -> Option<Number> {
    match operator {
        Op::Add => a.add(b),
        Op::Subtract => a.subtract(b),
        Op::Multiply => a.multiply(b),
        Op::Divide => a.divide(b),
        _ => a.modulo(b),
    }
}
