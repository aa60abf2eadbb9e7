//! Which part of a file's text is what: all that a tool needs to cut the file along its structure.

use std::ops::Range;

use super::parser::Parser;
use super::tree::*;
use crate::source::{Sources, Span};

/// What could be read of one file.
#[derive(Debug)]
pub struct Outline {
    /// The top-level items, in order.
    pub nodes: Vec<Node>,
    /// There is no syntax error, so only blanks and comments lie between the nodes.
    pub sound: bool,
}

/// One part of a file. Its children lie inside it, in order.
#[derive(Debug)]
pub struct Node {
    pub kind: NodeKind,
    pub range: Range<usize>,
    pub children: Vec<Node>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// With its kind and labels. The children are its items.
    Block(Vec<String>),
    /// With its name. The child is its value.
    Argument(String),
    /// A key and its value in an object. The child is the value.
    Entry,
    /// A tuple, an object or a call: commas or line breaks separate the children.
    List,
    /// A string, template or heredoc. The children are the expressions in it.
    Text,
    /// With the names that it starts with, such as `var` and `size`. The children are its indexes.
    Reference(Vec<String>),
    /// Any other expression. The children are its operands.
    Other,
}

/// The outline of a file: JSON when the path ends in `.json`, and otherwise native syntax.
pub fn outline(path: &str, text: &str) -> Outline {
    let file = Sources::default().add(path.into(), text.into());
    let mut errors = Vec::new();
    let nodes = if path.ends_with(".json") || text.len() > super::MAX_FILE_BYTES {
        let properties = super::parse(&file, &mut errors).attributes;
        properties
            .iter()
            .map(|property| node(NodeKind::Entry, property.span(), vec![expression(&property.value)]))
            .collect()
    } else {
        items(&Parser::of_file(&file).file(&mut errors))
    };
    Outline { nodes, sound: errors.is_empty() }
}

fn node(kind: NodeKind, span: Span, children: Vec<Node>) -> Node {
    Node { kind, range: span.range(), children }
}

fn items(body: &Body) -> Vec<Node> {
    let arguments = body.attributes.iter().map(|argument| {
        node(NodeKind::Argument(argument.name.text.to_string()), argument.span(), vec![expression(&argument.value)])
    });
    let blocks = body.blocks.iter().map(|block| {
        let header = [&block.kind].into_iter().chain(&block.labels).map(|name| name.text.to_string()).collect();
        node(NodeKind::Block(header), block.span, items(&block.body))
    });
    let mut nodes: Vec<Node> = arguments.chain(blocks).collect();
    nodes.sort_by_key(|node| node.range.start);
    nodes
}

fn expression(expr: &Expr) -> Node {
    let (kind, inside): (_, Vec<&Expr>) = match &expr.kind {
        ExprKind::Object(items) => {
            let entry = |item: &ObjectItem| {
                node(NodeKind::Entry, item.key.span.to(item.value.span), vec![expression(&item.value)])
            };
            return node(NodeKind::List, expr.span, items.iter().map(entry).collect());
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
