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
mod used_values;
pub(crate) mod written;

use std::sync::Arc;

pub(crate) use access::follow;
pub(crate) use budget::Budget;
pub use call::function_names;
pub(crate) use constraint::Constraint;
pub(crate) use path::{PathStep, StaticPath, references, static_list};
pub(crate) use reference::{Reference, Target};
pub(crate) use type_syntax::{spells_a_type, type_constraint};
pub(crate) use used_values::used_values;

use crate::diagnostic::{Diagnostic, Diagnostics, EvalCode};
use crate::dialect::{Dialect, Feature};
use crate::schema::FunctionSchema;
use crate::source::{Files, Span, Text};
use crate::syntax::{Expr, ExprKind, Name, Step};
use crate::value::{BlindSpot, BlindSpots, Number, Type, Value};

/// What the free names of an expression stand for.
pub(crate) trait Names {
    /// Unknown where the reference is wrong: references are checked apart from evaluation, since no `try`
    /// or untaken branch excuses one. `attribute` is the one that is read next: of a module, only that may be ready.
    fn value(&self, target: &Target, attribute: Option<&Text>) -> Value;

    /// Told of each use of a feature, whether or not the dialect has it.
    fn note_use(&self, feature: Feature, span: Span);

    /// The function that `provider::name::function` calls; `None` when its schema is not at hand.
    fn provider_function(&self, name: &Name) -> Result<Option<Arc<FunctionSchema>>, Diagnostic>;
}

/// What functions can reach.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub files: &'a dyn Files,
    /// The root module's folder, where relative paths start.
    pub root: &'a str,
    pub dialect: Dialect,
    pub names: &'a dyn Names,
    /// Only a plan has them.
    pub blind_spots: Option<&'a BlindSpots>,
}

/// A name that a `for` or a `dynamic` block binds.
pub(crate) type Binding = (Text, Value);

/// The value of an expression in a module.
pub(crate) fn evaluate(expr: &Expr, world: World, bound: &[Binding], budget: &Budget, out: &mut Diagnostics) -> Value {
    Evaluator { bound: bound.to_vec(), ..Evaluator::new(Some(world), budget, out) }.eval(expr)
}

/// The value of an expression that may use no variable and no function.
pub(crate) fn constant(expr: &Expr, out: &mut Diagnostics) -> Value {
    let budget = Budget::for_constant(expr.span);
    let value = Evaluator::new(None, &budget, out).eval(expr);
    out.extend(budget.refusal());
    value
}

/// The error for the first reference or call in an expression, were it to be a constant.
pub(crate) fn why_not_constant(expr: &Expr) -> Option<Diagnostic> {
    let mut problems = Diagnostics::new();
    constant(expr, &mut problems);
    problems.into_iter().find(|problem| problem.0.code == EvalCode::NotConstant.into())
}

struct Evaluator<'a> {
    /// Absent in a constant.
    world: Option<World<'a>>,
    budget: &'a Budget,
    /// Innermost last.
    bound: Vec<Binding>,
    /// How many calls of template functions enclose this expression.
    templates: usize,
    /// The outermost of them, which is in the configuration.
    template_call: Option<Span>,
    /// Of the operands that the expression at hand has evaluated so far. If its result is unknown, this is why.
    blind_spot: Option<BlindSpot>,
    /// Errors are to show the values that were used: in a plan, and not where `try` or `can` will drop them.
    shows_values: bool,
    out: &'a mut Diagnostics,
}

impl<'a> Evaluator<'a> {
    fn new(world: Option<World<'a>>, budget: &'a Budget, out: &'a mut Diagnostics) -> Self {
        let shows_values = world.is_some_and(|world| world.blind_spots.is_some());
        Self {
            world,
            budget,
            bound: Vec::new(),
            templates: 0,
            template_call: None,
            blind_spot: None,
            shows_values,
            out,
        }
    }

    /// The value of an operand: one that the expression at hand cannot be known without.
    fn eval(&mut self, expr: &Expr) -> Value {
        let value = self.eval_part(expr);
        self.blind_spot = self.blind_spot.max(value.blind_spot());
        value
    }

    /// The value of an expression that is only passed on or taken apart, so that its blind spots stay where they are.
    fn eval_part(&mut self, expr: &Expr) -> Value {
        let (outer, reported) = (self.blind_spot, self.out.len());
        if !self.budget.spend(1, expr.span) {
            return Value::ANY;
        }
        let value = match &expr.kind {
            ExprKind::Null => return Value::null(Type::Any),
            ExprKind::Bool(value) => return Value::bool(*value),
            ExprKind::String(text) => return Value::string(text.clone()),
            ExprKind::Number(digits) => return self.number(digits, expr.span),
            ExprKind::Invalid => return Value::ANY,
            _ => {
                self.blind_spot = None;
                stacker::maybe_grow(256 << 10, 4 << 20, || self.eval_compound(expr))
            }
        };
        let value = value.behind(std::mem::replace(&mut self.blind_spot, outer));
        if let Some(world) = self.world.filter(|_| self.shows_values) {
            for error in self.out[reported..].iter_mut().filter(|error| error.0.values.is_empty()) {
                error.0.values = used_values(expr, world, &self.bound);
            }
        }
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
            _ => (self.eval_part(start), 0),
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
            Some((target, used)) => {
                target.feature().into_iter().for_each(|feature| _ = self.uses(feature, span));
                let target = target.in_dialect(world.dialect);
                (world.names.value(&target, steps[used..].iter().take(2).find_map(path::attribute_name)), used)
            }
            None => (Value::ANY, 0),
        }
    }

    fn dialect(&self) -> Dialect {
        self.world.map(|world| world.dialect).unwrap_or_default()
    }

    /// Notes the use of a feature, and tells whether the dialect has it.
    fn uses(&self, feature: Feature, span: Span) -> bool {
        if let Some(world) = self.world.filter(|world| world.dialect.is_chosen) {
            world.names.note_use(feature, self.template_call.unwrap_or(span));
        }
        self.dialect().has(feature)
    }

    /// Reports an error, and gives the value that stands in for the result.
    fn fail(&mut self, error: Diagnostic) -> Value {
        self.out.push(error);
        Value::ANY
    }

    /// In a plan, hides why the errors from `first` on arose, if they are about a sensitive value.
    fn conceal_if(&mut self, is_sensitive: bool, first: usize) {
        if is_sensitive && self.world.is_some_and(|world| world.blind_spots.is_some()) {
            self.out[first..].iter_mut().for_each(Diagnostic::conceal);
        }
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
