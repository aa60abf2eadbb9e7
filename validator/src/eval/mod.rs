//! Evaluates expressions. An error gives an unknown, and evaluation goes on.

mod access;
mod budget;
mod call;
mod conditional;
mod constraint;
mod host;
mod iteration;
mod object;
mod operator;
mod path;
mod reference;
mod removed;
mod special;
mod template;
mod type_syntax;
pub(crate) mod written;

use std::sync::Arc;

pub(crate) use access::follow;
pub(crate) use budget::Budget;
pub use call::function_names;
pub(crate) use constraint::Constraint;
pub(crate) use path::{PathStep, StaticPath, references, static_list};
pub(crate) use reference::{Reference, Target};
pub(crate) use type_syntax::{spells_a_type, type_constraint};

use crate::diagnostic::{Diagnostic, Diagnostics, EvalCode};
use crate::schema::FunctionSchema;
use crate::source::{Files, Span, Text};
use crate::syntax::{Expr, ExprKind, Name, Step};
use crate::value::{Number, Type, Value};

/// What the free names of an expression stand for.
pub(crate) trait Names {
    /// Unknown where the reference is wrong: references are checked apart from evaluation, since no `try`
    /// or untaken branch excuses one.
    fn value(&self, target: &Target) -> Value;

    /// The function that `provider::name::function` calls; `None` when its schema is not at hand.
    fn provider_function(&self, name: &Name) -> Result<Option<Arc<FunctionSchema>>, Diagnostic>;
}

/// What functions can reach.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub files: &'a dyn Files,
    /// The root module's folder, where relative paths start.
    pub root: &'a str,
    pub names: &'a dyn Names,
}

/// A name that a `for` or a `dynamic` block binds.
pub(crate) type Binding = (Text, Value);

/// The value of an expression in a module.
pub(crate) fn evaluate(expr: &Expr, world: World, bound: &[Binding], budget: &Budget, out: &mut Diagnostics) -> Value {
    Evaluator { world: Some(world), budget, bound: bound.to_vec(), templates: 0, out }.eval(expr)
}

/// The value of an expression that may use no variable and no function.
pub(crate) fn constant(expr: &Expr, out: &mut Diagnostics) -> Value {
    let budget = Budget::for_constant(expr.span);
    let value = Evaluator { world: None, budget: &budget, bound: Vec::new(), templates: 0, out }.eval(expr);
    out.extend(budget.refusal());
    value
}

struct Evaluator<'a> {
    /// Absent in a constant.
    world: Option<World<'a>>,
    budget: &'a Budget,
    /// Innermost last.
    bound: Vec<Binding>,
    /// How many calls of template functions enclose this expression.
    templates: usize,
    out: &'a mut Diagnostics,
}

impl Evaluator<'_> {
    fn eval(&mut self, expr: &Expr) -> Value {
        if !self.budget.spend(1, expr.span) {
            return Value::ANY;
        }
        let value = match &expr.kind {
            ExprKind::Null => return Value::null(Type::Any),
            ExprKind::Bool(value) => return Value::bool(*value),
            ExprKind::String(text) => return Value::string(text.clone()),
            ExprKind::Number(digits) => return self.number(digits, expr.span),
            ExprKind::Invalid => return Value::ANY,
            _ => stacker::maybe_grow(256 << 10, 4 << 20, || self.eval_compound(expr)),
        };
        self.budget.admit(value, expr.span)
    }

    fn eval_compound(&mut self, expr: &Expr) -> Value {
        match &expr.kind {
            ExprKind::Interpolation(inner) | ExprKind::Parenthesized(inner) => self.eval(inner),
            ExprKind::Template(parts) => self.template(parts, expr.span),
            ExprKind::Tuple(items) => Value::tuple(items.iter().map(|item| self.eval(item)).collect()),
            ExprKind::Object(items) => self.object(items),
            ExprKind::Variable(_) => self.traversal(expr, &[]),
            ExprKind::Traversal(start, steps) => self.traversal(start, steps),
            ExprKind::Call(call) => self.call(call, expr.span),
            ExprKind::Unary(operator, operand) => self.unary(*operator, operand, expr.span),
            ExprKind::Binary(operator, operands) => self.binary(*operator, operands, expr.span),
            ExprKind::Conditional(parts) => self.conditional(parts),
            ExprKind::For(comprehension) => self.comprehension(comprehension),
            ExprKind::JsonString(string) => match &string.template {
                _ if self.world.is_none() => Value::string(string.literal.clone()),
                Ok(template) => self.eval(template),
                Err(errors) => {
                    self.out.extend(errors.iter().cloned());
                    Value::ANY
                }
            },
            ExprKind::Null | ExprKind::Bool(_) | ExprKind::String(_) | ExprKind::Number(_) | ExprKind::Invalid => {
                self.eval(expr)
            }
        }
    }

    fn number(&mut self, digits: &str, span: Span) -> Value {
        Number::parse(digits).map(Value::number).unwrap_or_else(|| {
            self.fail(Diagnostic::error(EvalCode::EvaluationLimit, span).detail("This number's exponent is too large."))
        })
    }

    fn traversal(&mut self, start: &Expr, steps: &[Step]) -> Value {
        let (value, used) = match &start.kind {
            ExprKind::Variable(name) => self.variable(name, start.span, steps),
            _ => (self.eval(start), 0),
        };
        self.steps(value, &steps[used..], start.span)
    }

    /// The value that a traversal starts from, and how many of its steps it took to name that.
    fn variable(&mut self, name: &Text, span: Span, steps: &[Step]) -> (Value, usize) {
        if let Some((_, value)) = self.bound.iter().rev().find(|(bound, _)| bound == name) {
            return (value.clone(), 0);
        }
        let Some(world) = self.world else {
            let error = Diagnostic::error(EvalCode::NotConstant, span)
                .detail("This value is read before anything is evaluated, so it cannot refer to anything.");
            let help = steps.is_empty().then(|| format!("if you mean the text, quote it: \"{name}\""));
            return (self.fail(error.maybe_help(help)), 0);
        };
        match Target::parse(name, &mut steps.iter().map_while(path::attribute_name)) {
            Some((target, used)) => (world.names.value(&target), used),
            None => (Value::ANY, 0),
        }
    }

    /// Reports an error, and gives the value that stands in for the result.
    fn fail(&mut self, error: Diagnostic) -> Value {
        self.out.push(error);
        Value::ANY
    }

    /// Elements of a collection tend to fail alike: of the errors from `first` on, one of a kind in one place stays.
    fn drop_repeats(&mut self, first: usize) {
        for error in self.out.split_off(first) {
            if !self.out[first..].iter().any(|kept| kept.0.span == error.0.span && kept.0.summary == error.0.summary) {
                self.out.push(error);
            }
        }
    }

    /// Runs a step and holds its errors back: they count only if its result is used.
    fn tentatively<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> (T, Diagnostics) {
        let before = self.out.len();
        let result = step(self);
        (result, self.out.split_off(before))
    }
}
