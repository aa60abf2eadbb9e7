//! The outline of an expression.

use super::{Node, NodeKind};
use crate::source::Span;
use crate::syntax::tree::*;

fn node(kind: NodeKind, span: Span, children: Vec<Node>) -> Node {
    Node { kind, range: span.range(), inner: span.range(), children }
}

pub(super) fn entry(key: Span, value: &Expr) -> Node {
    node(NodeKind::Entry, key.to(value.span), vec![expression(value)])
}

pub(super) fn expression(expr: &Expr) -> Node {
    let (kind, inside): (_, Vec<&Expr>) = match &expr.kind {
        ExprKind::Object(items) => {
            let entries = items.iter().map(|item| entry(item.key.span, &item.value));
            return node(NodeKind::List, expr.span, entries.collect());
        }
        ExprKind::Tuple(items) => (NodeKind::List, items.iter().collect()),
        ExprKind::Call(call) => (NodeKind::List, call.arguments.iter().collect()),
        ExprKind::String(_) | ExprKind::JsonString(_) => (NodeKind::Text, Vec::new()),
        ExprKind::Interpolation(value) => (NodeKind::Text, vec![value]),
        ExprKind::Template(parts) => (NodeKind::Text, in_template(parts)),
        ExprKind::Variable(name) => (NodeKind::Reference(vec![name.to_string()]), Vec::new()),
        ExprKind::Traversal(subject, steps) => {
            let indexes = steps.iter().filter_map(|step| match &step.kind {
                StepKind::Index(key) => Some(key),
                _ => None,
            });
            let names = steps.iter().map_while(|step| match &step.kind {
                StepKind::Attribute(name) => Some(name),
                _ => None,
            });
            match &subject.kind {
                ExprKind::Variable(root) => (
                    NodeKind::Reference([root].into_iter().chain(names).map(ToString::to_string).collect()),
                    indexes.collect(),
                ),
                _ => (NodeKind::Other, [&**subject].into_iter().chain(indexes).collect()),
            }
        }
        ExprKind::Unary(_, operand) | ExprKind::Parenthesized(operand) => (NodeKind::Other, vec![operand]),
        ExprKind::Binary(_, operands) => (NodeKind::Other, operands.iter().collect()),
        ExprKind::Conditional(parts) => (NodeKind::Other, parts.iter().collect()),
        ExprKind::For(each) => {
            let parts = [Some(&each.over.collection), each.key.as_ref(), Some(&each.value), each.condition.as_ref()];
            (NodeKind::Other, parts.into_iter().flatten().collect())
        }
        ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::Invalid => (NodeKind::Other, Vec::new()),
    };
    node(kind, expr.span, inside.into_iter().map(expression).collect())
}

fn in_template(parts: &[TemplatePart]) -> Vec<&Expr> {
    let expressions = parts.iter().flat_map(|part| match part {
        TemplatePart::Literal(_) => Vec::new(),
        TemplatePart::Interpolation(value) => vec![value],
        TemplatePart::If { condition, then, otherwise } => {
            [vec![condition], in_template(then), in_template(otherwise)].concat()
        }
        TemplatePart::For { over, body } => [vec![&over.collection], in_template(body)].concat(),
    });
    expressions.collect()
}
