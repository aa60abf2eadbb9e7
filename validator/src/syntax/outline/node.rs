//! One part of an outline.

use std::ops::Range;

/// One part of a file. Its children lie inside it, in order.
#[derive(Debug)]
pub struct Node {
    pub kind: NodeKind,
    pub range: Range<usize>,
    /// What stands between a block's braces, or an argument's value. For any other node, all of it.
    pub inner: Range<usize>,
    pub children: Vec<Node>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// With its kind and labels. The children are its items.
    Block(Vec<String>),
    /// With its name. The child is its value, unless that has a syntax error.
    Argument(String),
    /// Text in a body that is neither a block nor an argument.
    Unreadable,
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

impl Node {
    /// Whether it stands directly in a body.
    pub fn is_item(&self) -> bool {
        matches!(self.kind, NodeKind::Block(_) | NodeKind::Argument(_) | NodeKind::Unreadable)
    }

    pub fn is_block(&self) -> bool {
        matches!(self.kind, NodeKind::Block(_))
    }

    /// Whether it is a block of this kind.
    pub fn is(&self, kind: &str) -> bool {
        self.is_block() && self.name() == kind
    }

    /// An argument's name or a block's kind; empty for any other node.
    pub fn name(&self) -> &str {
        match &self.kind {
            NodeKind::Block(header) => &header[0],
            NodeKind::Argument(name) => name,
            _ => "",
        }
    }

    pub fn labels(&self) -> &[String] {
        match &self.kind {
            NodeKind::Block(header) => &header[1..],
            _ => &[],
        }
    }

    /// Empty if there is no such label.
    pub fn label(&self, index: usize) -> &str {
        self.labels().get(index).map_or("", String::as_str)
    }

    /// The name and labels, as in `resource "aws_vpc" "main"`.
    pub fn header(&self) -> String {
        self.labels().iter().fold(self.name().to_owned(), |header, label| format!("{header} \"{label}\""))
    }

    /// The items of a block.
    pub fn items(&self) -> &[Node] {
        if self.is_block() { &self.children } else { &[] }
    }

    pub fn argument(&self, name: &str) -> Option<&Node> {
        self.items().iter().find(|item| !item.is_block() && item.name() == name)
    }

    /// An argument's value as it is written in `text`, without its quotes.
    pub fn value<'a>(&self, text: &'a str) -> &'a str {
        text[self.inner.clone()].trim_matches('"')
    }

    /// The nodes that hold `offset`, outermost first.
    pub fn around(nodes: &[Node], offset: usize) -> impl Iterator<Item = &Node> {
        std::iter::successors(holder(nodes, offset), move |node| holder(&node.children, offset))
    }

    /// The blocks, and the item in the last of them, that hold `offset`.
    pub fn items_around(nodes: &[Node], offset: usize) -> Vec<&Node> {
        Self::around(nodes, offset).take_while(|node| node.is_item()).collect()
    }
}

fn holder(nodes: &[Node], offset: usize) -> Option<&Node> {
    nodes.get(nodes.partition_point(|node| node.range.end <= offset)).filter(|node| node.range.start <= offset)
}
