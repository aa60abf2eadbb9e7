//! Reads expressions without evaluating them: lists written out, and the names that they mention.

use std::fmt;
use std::sync::Arc;

use crate::source::{Span, Text};
use crate::syntax::{Expr, ExprKind, Iteration, Name, Step, StepKind, TemplatePart};
use crate::value::{Number, Type, Value};

/// A variable followed by attribute names and constant indexes: `aws_subnet.a[0].id`.
#[derive(Clone, Debug)]
pub(crate) struct StaticPath {
    pub root: Name,
    pub steps: Vec<PathStep>,
    /// The names that the `for` expressions around it declare.
    pub loop_names: Option<Arc<[Text]>>,
}

#[derive(Clone, Debug)]
pub(crate) enum PathStep {
    Attribute(Name),
    Index(Value, Span),
}

impl PathStep {
    pub(super) fn of(step: &Step) -> Option<Self> {
        let key = match &step.kind {
            StepKind::Attribute(name) => return Some(Self::Attribute(Name { text: name.clone(), span: step.span })),
            StepKind::Index(key) | StepKind::LegacyIndex(key) => key,
            StepKind::AttributeSplat | StepKind::FullSplat => return None,
        };
        let key = match &key.kind {
            ExprKind::String(text) => Value::string(text.clone()),
            ExprKind::Number(digits) => Value::number(Number::parse(digits)?),
            ExprKind::Bool(value) => Value::bool(*value),
            ExprKind::Null => Value::null(Type::Any),
            _ => return None,
        };
        Some(Self::Index(key, step.span))
    }

    pub(crate) fn span(&self) -> Span {
        match self {
            Self::Attribute(name) => name.span,
            Self::Index(_, span) => *span,
        }
    }

    pub(crate) fn attribute(&self) -> Option<&Text> {
        if let Self::Attribute(name) = self { Some(&name.text) } else { None }
    }
}

impl StaticPath {
    /// The path, if the whole expression is one. A JSON string is read as the expression that it spells.
    pub(crate) fn of(expr: &Expr) -> Option<Self> {
        let keyword = |text: &str| Some(Self::leading(&text.into(), expr.span, &[]));
        match &expr.kind {
            ExprKind::Variable(name) => keyword(name),
            ExprKind::Traversal(start, steps) => {
                let ExprKind::Variable(name) = &start.kind else { return None };
                Some(Self::leading(name, start.span, steps)).filter(|path| path.steps.len() == steps.len())
            }
            ExprKind::JsonString(string) => Self::of(string.expression.as_ref()?),
            _ => None,
        }
    }

    /// As much of a traversal as is static.
    fn leading(root: &Text, span: Span, steps: &[Step]) -> Self {
        Self {
            root: Name { text: root.clone(), span },
            steps: steps.iter().map_while(PathStep::of).collect(),
            loop_names: None,
        }
    }

    pub(crate) fn span(&self) -> Span {
        self.steps.last().map_or(self.root.span, |last| self.root.span.to(last.span()))
    }
}

impl fmt::Display for StaticPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.root.text)?;
        self.steps.iter().try_for_each(|step| match step {
            PathStep::Attribute(name) => write!(f, ".{}", name.text),
            PathStep::Index(key, _) => match (key.as_text(), key.as_number(), key.as_bool()) {
                (Some(text), ..) => write!(f, "[{text:?}]"),
                (_, Some(number), _) => write!(f, "[{number}]"),
                (.., Some(value)) => write!(f, "[{value}]"),
                _ => f.write_str("[null]"),
            },
        })
    }
}

pub(super) fn attribute_name(step: &Step) -> Option<&Text> {
    if let StepKind::Attribute(name) = &step.kind { Some(name) } else { None }
}

/// The items of a list that is written out in brackets.
pub(crate) fn static_list(expr: &Expr) -> Option<&[Expr]> {
    if let ExprKind::Tuple(items) = &expr.kind { Some(items) } else { None }
}

/// Every variable that the expression does not bind itself, with the static steps after it, in source order.
pub(crate) fn references(expr: &Expr) -> Vec<StaticPath> {
    let mut walk = Walk::default();
    walk.expr(expr);
    walk.found
}

#[derive(Default)]
struct Walk {
    bound: Option<Arc<[Text]>>,
    found: Vec<StaticPath>,
}

impl Walk {
    fn expr(&mut self, expr: &Expr) {
        stacker::maybe_grow(64 << 10, 1 << 20, || match &expr.kind {
            ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::String(_) | ExprKind::Invalid => {}
            ExprKind::Variable(_) => self.traversal(expr, &[]),
            ExprKind::Traversal(start, steps) => self.traversal(start, steps),
            ExprKind::Interpolation(inner) | ExprKind::Parenthesized(inner) | ExprKind::Unary(_, inner) => {
                self.expr(inner);
            }
            ExprKind::Template(parts) => self.template(parts),
            ExprKind::Tuple(items) => self.all(items),
            ExprKind::Object(items) => self.all(items.iter().flat_map(|item| [&item.key, &*item.value])),
            // The second argument of `convert` is a type, whose keywords refer to nothing.
            ExprKind::Call(call) if matches!(&*call.name.text, "convert" | "core::convert") => {
                self.all(call.arguments.first());
            }
            ExprKind::Call(call) => self.all(&call.arguments),
            ExprKind::Binary(_, operands) => self.all(operands.iter()),
            ExprKind::Conditional(parts) => self.all(parts.iter()),
            ExprKind::For(it) => {
                self.binding(&it.over, |walk| walk.all(it.key.iter().chain([&it.value]).chain(&it.condition)));
            }
            ExprKind::JsonString(string) => self.all(&string.template),
        });
    }

    fn all<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn traversal(&mut self, start: &Expr, steps: &[Step]) {
        match &start.kind {
            ExprKind::Variable(name) if self.bound.as_ref().is_some_and(|bound| bound.contains(name)) => {}
            ExprKind::Variable(name) => self
                .found
                .push(StaticPath { loop_names: self.bound.clone(), ..StaticPath::leading(name, start.span, steps) }),
            _ => self.expr(start),
        }
        self.all(steps.iter().filter_map(|step| if let StepKind::Index(key) = &step.kind { Some(key) } else { None }));
    }

    fn template(&mut self, parts: &[TemplatePart]) {
        for part in parts {
            match part {
                TemplatePart::Literal(_) => {}
                TemplatePart::Interpolation(expr) => self.expr(expr),
                TemplatePart::If { condition, then, otherwise } => {
                    self.expr(condition);
                    self.template(then);
                    self.template(otherwise);
                }
                TemplatePart::For { over, body } => self.binding(over, |walk| walk.template(body)),
            }
        }
    }

    fn binding(&mut self, over: &Iteration, inside: impl FnOnce(&mut Self)) {
        self.expr(&over.collection);
        let outer = self.bound.take();
        let own = over.key.iter().chain([&over.value]).map(|name| &name.text);
        self.bound = Some(outer.as_deref().unwrap_or_default().iter().chain(own).cloned().collect());
        inside(self);
        self.bound = outer;
    }
}
