//! Which part of a file's text is what: all that a tool needs to cut and mend the file along its structure.
//!
//! The outline is the parser's tree. What the parser had to skip is outlined too, as far as it has a shape.

mod damaged;
mod expression;
mod node;
#[cfg(test)]
mod tests;

pub use node::{Node, NodeKind};

use std::ops::Range;

use super::parser::{Excerpt, Parser};
use super::{Attribute, Block, Body, ExprKind};
use crate::source::{SourceFile, Sources};
use expression::{entry, expression};

/// What could be read of one file.
#[derive(Debug)]
pub struct Outline {
    /// The top-level items, in order.
    pub nodes: Vec<Node>,
    /// There is no syntax error.
    pub sound: bool,
}

/// The outline of a file: JSON when the path ends in `.json`, and otherwise native syntax.
pub fn outline(path: &str, text: &str) -> Outline {
    let file = Sources::default().add(path.into(), text.into());
    let mut errors = Vec::new();
    let nodes = if path.ends_with(".json") || text.len() > super::MAX_FILE_BYTES {
        let properties = super::parse(&file, &mut errors).attributes;
        properties.iter().map(|property| entry(property.name.span, &property.value)).collect()
    } else {
        let body = super::with_stack(|| Parser::of_file(&file).file(&mut errors));
        let start = text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len();
        Outliner { file: &file, rereads: 0 }.items(&body, start..text.len())
    };
    Outline { nodes, sound: errors.is_empty() }
}

#[derive(Clone, Copy)]
struct Outliner<'a> {
    file: &'a SourceFile,
    /// How many damaged blocks lie around the text in hand.
    rereads: usize,
}

impl<'a> Outliner<'a> {
    fn excerpt(self, range: Range<usize>) -> Excerpt<'a> {
        Excerpt { offset: range.start, text: &self.file.text[range], file: self.file.id }
    }

    /// The items of a body that was read from this range.
    fn items(self, body: &Body, range: Range<usize>) -> Vec<Node> {
        let arguments = body.attributes.iter().filter_map(|argument| self.argument(argument));
        let blocks = body.blocks.iter().map(|block| self.block(block));
        let damaged = body.damaged_blocks.iter().filter_map(|block| self.damaged_item(block.span.range()));
        let mut read: Vec<Node> = arguments.chain(blocks).chain(damaged).collect();
        read.sort_by_key(|node| node.range.start);
        let (mut nodes, mut from) = (Vec::with_capacity(read.len()), range.start);
        for node in read {
            nodes.extend(self.skipped_items(from..node.range.start));
            from = node.range.end;
            nodes.push(node);
        }
        nodes.extend(self.skipped_items(from..range.end));
        nodes
    }

    fn argument(self, argument: &Attribute) -> Option<Node> {
        let Attribute { name, value } = argument;
        if matches!(value.kind, ExprKind::Invalid) {
            return self.damaged_item(argument.span().range());
        }
        let (kind, children) = (NodeKind::Argument(name.text.to_string()), vec![expression(value)]);
        Some(Node { kind, range: argument.span().range(), inner: value.span.range(), children })
    }

    fn block(self, block: &Block) -> Node {
        let header = [&block.kind].into_iter().chain(&block.labels).map(|name| name.text.to_string()).collect();
        let inner = block.body.anchor.range().end..block.span.range().end - 1;
        let children = self.items(&block.body, inner.clone());
        Node { kind: NodeKind::Block(header), range: block.span.range(), inner, children }
    }
}
