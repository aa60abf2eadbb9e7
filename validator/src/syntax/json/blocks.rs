//! Reads JSON values as blocks, once a schema has said that they are blocks.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Diagnostics, SyntaxCode};
use crate::source::Span;
use crate::syntax::{Attribute, Block, Body, Expr, ExprKind, Name};

/// The blocks that a JSON property stands for, given how many labels its kind of block has.
pub(crate) fn json_blocks(attribute: &Attribute, labels: usize, out: &mut Diagnostics) -> Vec<Block> {
    let mut reader = Reader { kind: &attribute.name, labels: Vec::new(), blocks: Vec::new(), out };
    reader.read(&attribute.value, labels);
    reader.blocks
}

struct Reader<'a> {
    kind: &'a Name,
    labels: Vec<Name>,
    blocks: Vec<Block>,
    out: &'a mut Diagnostics,
}

impl Reader<'_> {
    fn read(&mut self, value: &Expr, labels: usize) {
        if labels == 0 {
            return match &value.kind {
                ExprKind::Null => {}
                ExprKind::Object(_) => self.block(value, value),
                ExprKind::Tuple(bodies) => bodies.iter().for_each(|inside| self.block(value, inside)),
                _ => self.out.push(wrong_type(value, &format!("the arguments of a `{}` block", self.kind.text))),
            };
        }
        let before = self.out.len();
        let properties = properties(value, &format!("the labels of `{}` blocks", self.kind.text), self.out);
        if properties.is_empty() && self.out.len() == before {
            let error = Diagnostic::error(SyntaxCode::JsonShape, opening(value)).summary("Missing block label");
            self.out.push(error.detail(format!("Each `{}` block is a property, named by its label.", self.kind.text)));
        }
        for Attribute { name, value } in properties {
            self.labels.push(name);
            self.read(&value, labels - 1);
            self.labels.pop();
        }
    }

    fn block(&mut self, holder: &Expr, inside: &Expr) {
        let body = Arc::new(body(inside, self.out));
        let (kind, labels) = (self.kind.clone(), self.labels.clone());
        self.blocks.push(Block { kind, labels, header: opening(holder), span: inside.span, body });
    }
}

/// An object, or an array of objects, as a body. A property named `//` is a comment.
pub(super) fn body(value: &Expr, out: &mut Diagnostics) -> Body {
    let before = out.len();
    let mut attributes = properties(value, "arguments and blocks", out);
    attributes.retain(|attribute| attribute.name.text != "//");
    let anchor = match value.kind {
        ExprKind::Object(_) => Span { start: value.span.end - 1, ..value.span },
        _ => opening(value),
    };
    Body { attributes, json: true, damaged: out.len() > before, ..Body::empty(anchor) }
}

/// The properties of an object, or of each object in an array, repeated names included.
fn properties(value: &Expr, purpose: &str, out: &mut Diagnostics) -> Vec<Attribute> {
    let objects = match &value.kind {
        ExprKind::Null => &[],
        ExprKind::Tuple(objects) => objects.as_slice(),
        _ => std::slice::from_ref(value),
    };
    let mut properties = Vec::new();
    for object in objects {
        let ExprKind::Object(items) = &object.kind else {
            out.push(wrong_type(object, purpose));
            continue;
        };
        properties.extend(items.iter().filter_map(|item| {
            let ExprKind::JsonString(key) = &item.key.kind else { return None };
            Some(Attribute { name: Name { text: key.literal.clone(), span: item.key.span }, value: item.value.clone() })
        }));
    }
    properties
}

fn opening(value: &Expr) -> Span {
    match value.kind {
        ExprKind::Object(_) | ExprKind::Tuple(_) => Span { end: value.span.start + 1, ..value.span },
        _ => value.span,
    }
}

fn wrong_type(value: &Expr, purpose: &str) -> Diagnostic {
    Diagnostic::error(SyntaxCode::JsonShape, opening(value))
        .detail(format!("An object is needed here, to hold {purpose}."))
}
