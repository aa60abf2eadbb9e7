//! The syntax tree that every later stage reads, for native and JSON files alike.

use std::sync::Arc;

use crate::diagnostic::Diagnostics;
use crate::source::{Span, Text};

/// A name or label. The span includes the quotes, if it has any.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: Text,
    pub span: Span,
}

/// A file, or the inside of a block. Cloning one shares its expressions and nested bodies.
#[derive(Clone, Debug)]
pub(crate) struct Body {
    /// In source order. In a native body each name appears once.
    pub attributes: Vec<Attribute>,
    /// In source order.
    pub blocks: Vec<Block>,
    /// The blocks that a syntax error kept from being read, in source order.
    pub damaged_blocks: Vec<DamagedBlock>,
    /// Where a missing argument is reported: the opening brace (the closing one in JSON).
    pub anchor: Span,
    /// JSON cannot tell a block from an argument, so every property starts out in `attributes`.
    pub json: bool,
    /// A syntax error cost this body some items, so nothing may be reported as missing from it. At the top level
    /// of a file, only items that `damaged_blocks` does not account for count.
    pub damaged: bool,
}

/// `name = value`
#[derive(Clone, Debug)]
pub(crate) struct Attribute {
    pub name: Name,
    pub value: Arc<Expr>,
}

/// `kind "label" { body }`
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub kind: Name,
    pub labels: Vec<Name>,
    /// The kind and the labels. In JSON, where they lie apart, the block's opening brace.
    pub header: Span,
    /// From the kind to the closing brace. In JSON, the value that holds the body.
    pub span: Span,
    pub body: Arc<Body>,
}

/// A block whose header is malformed, or that is never closed.
#[derive(Clone, Debug)]
pub(crate) struct DamagedBlock {
    pub kind: Name,
    /// The last ones may be missing.
    pub labels: Vec<Name>,
    /// From the kind to where the parser went on.
    pub span: Span,
}

impl Body {
    pub(crate) fn empty(anchor: Span) -> Self {
        let (attributes, blocks, damaged_blocks) = Default::default();
        Self { attributes, blocks, damaged_blocks, anchor, json: false, damaged: false }
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name.text == name)
    }
}

impl Attribute {
    pub(crate) fn span(&self) -> Span {
        self.name.span.to(self.value.span)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    Null,
    Bool(bool),
    /// The digits as written, so that no precision is lost. Only JSON gives one a sign.
    Number(Text),
    /// A quoted string or heredoc with no interpolation or directive, escapes and indentation resolved.
    String(Text),
    /// `"${value}"` and nothing else: the value keeps its type.
    Interpolation(Box<Expr>),
    /// Any other template. Strip markers (`~`) are already applied to the literals.
    Template(Vec<TemplatePart>),
    Tuple(Vec<Expr>),
    /// A key written as a bare name (`null`, `true` and `false` too) is a `String`.
    Object(Vec<ObjectItem>),
    Variable(Text),
    /// One or more steps from a value that is not itself a traversal.
    Traversal(Box<Expr>, Vec<Step>),
    Call(Box<Call>),
    Unary(UnaryOperator, Box<Expr>),
    Binary(BinaryOperator, Box<[Expr; 2]>),
    /// The condition, then the results for true and for false.
    Conditional(Box<[Expr; 3]>),
    For(Box<For>),
    Parenthesized(Box<Expr>),
    JsonString(Box<JsonString>),
    /// Stands where a syntax error has been reported. It evaluates to an unknown, in silence.
    Invalid,
}

#[derive(Clone, Debug)]
pub(crate) struct ObjectItem {
    pub key: Expr,
    /// Shared, because a JSON property may turn out to be an argument.
    pub value: Arc<Expr>,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub kind: StepKind,
    /// Includes the dot or the brackets.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum StepKind {
    Attribute(Text),
    Index(Expr),
    /// `.0`, holding a number.
    LegacyIndex(Expr),
    /// `.*`: applies the `Attribute` and `LegacyIndex` steps that follow it to each element.
    AttributeSplat,
    /// `[*]`: applies all the steps that follow it to each element.
    FullSplat,
}

#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// With its namespace, if any: `provider::aws::arn_parse`.
    pub name: Name,
    pub arguments: Vec<Expr>,
    /// The last argument is followed by `...`.
    pub expand_last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnaryOperator {
    Negate,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BinaryOperator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

/// `for key, value in collection`
#[derive(Clone, Debug)]
pub(crate) struct Iteration {
    pub key: Option<Name>,
    pub value: Name,
    pub collection: Expr,
}

/// `[for ... : value if condition]`, or `{for ... : key => value... if condition}`.
#[derive(Clone, Debug)]
pub(crate) struct For {
    pub over: Iteration,
    pub key: Option<Expr>,
    pub value: Expr,
    pub group: bool,
    pub condition: Option<Expr>,
}

#[derive(Clone, Debug)]
pub(crate) enum TemplatePart {
    Literal(Text),
    Interpolation(Expr),
    If { condition: Expr, then: Vec<TemplatePart>, otherwise: Vec<TemplatePart> },
    For { over: Box<Iteration>, body: Vec<TemplatePart> },
}

/// A JSON string, which means one of three things according to where it stands.
#[derive(Clone, Debug)]
pub(crate) struct JsonString {
    /// Where only a constant is allowed: the text itself.
    pub literal: Text,
    /// Where expressions are evaluated: the text read as a template, or why it is not one.
    pub template: Result<Expr, Diagnostics>,
    /// Where a reference, keyword or type is wanted: the text read as a native expression, if it is one.
    pub expression: Option<Expr>,
}
