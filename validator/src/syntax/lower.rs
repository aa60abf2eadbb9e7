//! Has `hcl::edit` parse the skeleton of an expression, and lowers the result to our tree.

use std::ops::Range;
use std::sync::Arc;

use hcl::edit::expr::{self as edit, Expression, TraversalOperator};
use rustc_hash::FxHashMap;

use super::pieces::Piece;
use super::scan::Excerpt;
use super::tree::*;
use crate::diagnostic::{Diagnostic, SyntaxCode};
use crate::source::Text;

/// The stack that hcl-rs and lowering may need for each level of nesting.
const STACK_PER_LEVEL: usize = if cfg!(debug_assertions) { 256 << 10 } else { 48 << 10 };
/// The same for everything else, the longest chain of operators included.
const STACK_BASE: usize = if cfg!(debug_assertions) { 768 << 10 } else { 192 << 10 };

/// What stood where the skeleton has a mask that the original bytes do not explain at a glance.
pub(super) enum Masked {
    String(Text),
    Template(Vec<Piece>),
    /// The digits of a dotted index.
    Index(Range<usize>),
}

/// One expression on one line, each token at its original offset, and free of all that hcl-rs gets wrong.
#[derive(Default)]
pub(super) struct Skeleton {
    text: String,
    /// The offset in the source of the first byte. A bare template's opening bracket lies before the source.
    origin: isize,
    masked: FxHashMap<usize, Masked>,
    deepest: usize,
}

impl Skeleton {
    pub(super) fn start_expression(&mut self, at: usize) {
        self.text.clear();
        self.masked.clear();
        (self.origin, self.deepest) = (at as isize, 0);
    }

    pub(super) fn start_template(&mut self) {
        (self.text, self.origin) = ("[".into(), -1);
    }

    /// Writes at an offset in the source. Offsets only grow.
    pub(super) fn write(&mut self, at: usize, text: &str) {
        self.pad(at, ' ');
        self.text.push_str(text);
    }

    pub(super) fn fill(&mut self, range: Range<usize>, with: char) {
        self.pad(range.start, ' ');
        self.pad(range.end, with);
    }

    fn pad(&mut self, to: usize, with: char) {
        let missing = to.wrapping_add_signed(-self.origin).saturating_sub(self.text.len());
        self.text.extend(std::iter::repeat_n(with, missing));
    }

    pub(super) fn note(&mut self, at: usize, masked: Masked) {
        self.masked.insert(at, masked);
    }

    pub(super) fn reach(&mut self, depth: usize) {
        self.deepest = self.deepest.max(depth);
    }

    pub(super) fn lower_expression(&mut self, source: Excerpt) -> Result<Expr, Diagnostic> {
        self.parse(source, |lowering, parsed| lowering.expression(parsed))
    }

    pub(super) fn lower_template(&mut self, source: Excerpt, pieces: Vec<Piece>) -> Result<Expr, Diagnostic> {
        self.text.push(']');
        self.parse(source, |lowering, parsed| {
            let kind = parsed.as_array().map_or(ExprKind::Invalid, |inside| lowering.template(pieces, inside));
            Expr { kind, span: source.span(0..source.text.len()) }
        })
    }

    fn parse(
        &mut self,
        source: Excerpt,
        lower: impl FnOnce(&mut Lowering, &Expression) -> Expr,
    ) -> Result<Expr, Diagnostic> {
        let stack = STACK_BASE + self.deepest * STACK_PER_LEVEL;
        let mut lowering = Lowering { source, origin: self.origin, masked: &mut self.masked };
        stacker::maybe_grow(stack, 2 * stack, || match hcl::edit::parser::parse_expr(&self.text) {
            Ok(parsed) => Ok(lower(&mut lowering, &parsed)),
            Err(error) => {
                let at = error.location().offset().saturating_add_signed(self.origin);
                let detail = format!("hcl-rs refuses what tfcase took for sound syntax: {}.", error.message());
                Err(Diagnostic::error(SyntaxCode::InvalidExpression, source.span(at..at)).detail(detail))
            }
        })
    }
}

struct Lowering<'a> {
    source: Excerpt<'a>,
    origin: isize,
    masked: &'a mut FxHashMap<usize, Masked>,
}

impl Lowering<'_> {
    /// The place of a parsed node in the source.
    fn range(&self, node: &impl hcl::edit::Span) -> Range<usize> {
        let range = node.span().unwrap_or_default();
        range.start.saturating_add_signed(self.origin)..range.end.saturating_add_signed(self.origin)
    }

    fn name(&self, node: &impl hcl::edit::Span) -> Name {
        self.source.name(self.range(node))
    }

    fn boxed(&mut self, parsed: &Expression) -> Box<Expr> {
        Box::new(self.expression(parsed))
    }

    fn expression(&mut self, parsed: &Expression) -> Expr {
        let range = self.range(parsed);
        let written = self.source.text.get(range.clone()).unwrap_or_default();
        let kind = match parsed {
            Expression::Null(_) => ExprKind::Null,
            Expression::Bool(value) => ExprKind::Bool(**value),
            Expression::Number(_) => ExprKind::Number(written.into()),
            Expression::Variable(_) => ExprKind::Variable(written.into()),
            Expression::Array(items) if written.starts_with('[') => {
                ExprKind::Tuple(items.iter().map(|item| self.expression(item)).collect())
            }
            Expression::Array(items) if written.starts_with('{') => self.object(items),
            Expression::Array(items) => match self.masked.remove(&range.start) {
                Some(Masked::String(text)) => ExprKind::String(text),
                Some(Masked::Template(pieces)) => self.template(pieces, items),
                Some(Masked::Index(_)) | None => ExprKind::Invalid,
            },
            Expression::Parenthesis(inside) => ExprKind::Parenthesized(self.boxed(inside.inner())),
            Expression::Traversal(traversal) => {
                let subject = self.boxed(&traversal.expr);
                ExprKind::Traversal(subject, traversal.operators.iter().map(|step| self.step(step)).collect())
            }
            Expression::FuncCall(call) => ExprKind::Call(Box::new(self.call(call))),
            Expression::UnaryOp(operation) => {
                let operator = if written.starts_with('-') { UnaryOperator::Negate } else { UnaryOperator::Not };
                ExprKind::Unary(operator, self.boxed(&operation.expr))
            }
            Expression::BinaryOp(operation) => {
                let operands = [&operation.lhs_expr, &operation.rhs_expr].map(|operand| self.expression(operand));
                ExprKind::Binary(binary_operator(*operation.operator), Box::new(operands))
            }
            Expression::Conditional(choice) => {
                let parts = [&choice.cond_expr, &choice.true_expr, &choice.false_expr];
                ExprKind::Conditional(Box::new(parts.map(|part| self.expression(part))))
            }
            Expression::ForExpr(each) => ExprKind::For(Box::new(self.for_expression(each))),
            // A skeleton has none of these: they are masked as tuples.
            Expression::String(_)
            | Expression::StringTemplate(_)
            | Expression::HeredocTemplate(_)
            | Expression::Object(_) => ExprKind::Invalid,
        };
        Expr { kind, span: self.source.span(range) }
    }

    fn object(&mut self, keys_and_values: &edit::Array) -> ExprKind {
        let mut items = Vec::with_capacity(keys_and_values.len() / 2);
        let mut parsed = keys_and_values.iter();
        while let (Some(key), Some(value)) = (parsed.next(), parsed.next()) {
            let key = match key {
                Expression::Variable(_) | Expression::Null(_) | Expression::Bool(_) => {
                    let Name { text, span } = self.name(key);
                    Expr { kind: ExprKind::String(text), span }
                }
                _ => self.expression(key),
            };
            items.push(ObjectItem { key, value: Arc::new(self.expression(value)) });
        }
        ExprKind::Object(items)
    }

    fn step(&mut self, parsed: &hcl::edit::Decorated<TraversalOperator>) -> Step {
        let range = self.range(parsed);
        let kind = match parsed.value() {
            TraversalOperator::GetAttr(name) => StepKind::Attribute(name.as_str().into()),
            TraversalOperator::Index(key) => StepKind::Index(self.expression(key)),
            TraversalOperator::AttrSplat(_) => StepKind::AttributeSplat,
            TraversalOperator::FullSplat(_) => StepKind::FullSplat,
            TraversalOperator::LegacyIndex(_) => {
                let Name { text, span } = match self.masked.remove(&(range.end - 1)) {
                    Some(Masked::Index(digits)) => self.source.name(digits),
                    _ => self.source.name(range.clone()),
                };
                StepKind::LegacyIndex(Expr { kind: ExprKind::Number(text), span })
            }
        };
        Step { kind, span: self.source.span(range) }
    }

    fn call(&mut self, call: &edit::FuncCall) -> Call {
        let mut name = self.name(&call.name.name);
        if let Some(first) = call.name.namespace.first() {
            let parts = call.name.namespace.iter().chain([&call.name.name]).map(|part| self.name(part).text);
            name =
                Name { text: parts.collect::<Vec<_>>().join("::").into(), span: self.name(first).span.to(name.span) };
        }
        let arguments = call.args.iter().map(|argument| self.expression(argument)).collect();
        Call { name, arguments, expand_last: call.args.expand_final() }
    }

    fn for_expression(&mut self, each: &edit::ForExpr) -> For {
        let intro = &each.intro;
        let key = intro.key_var.as_ref().map(|key| self.name(key));
        For {
            over: Iteration {
                key,
                value: self.name(&intro.value_var),
                collection: self.expression(&intro.collection_expr),
            },
            key: each.key_expr.as_ref().map(|key| self.expression(key)),
            value: self.expression(&each.value_expr),
            group: each.grouping,
            condition: each.cond.as_ref().map(|condition| self.expression(&condition.expr)),
        }
    }

    fn template(&mut self, pieces: Vec<Piece>, expressions: &edit::Array) -> ExprKind {
        let expressions: Vec<Expr> = expressions.iter().map(|parsed| self.expression(parsed)).collect();
        let (mut parts, _) = nest(&mut pieces.into_iter(), &mut expressions.into_iter());
        match (parts.pop(), parts.is_empty()) {
            (None, _) => ExprKind::String(Text::default()),
            (Some(TemplatePart::Literal(text)), true) => ExprKind::String(text),
            (Some(TemplatePart::Interpolation(value)), true) => ExprKind::Interpolation(Box::new(value)),
            (Some(last), _) => {
                parts.push(last);
                ExprKind::Template(parts)
            }
        }
    }
}

/// The parts up to the end of the open directive, and whether that end is an `else`.
fn nest(
    pieces: &mut impl Iterator<Item = Piece>,
    expressions: &mut impl Iterator<Item = Expr>,
) -> (Vec<TemplatePart>, bool) {
    let mut parts = Vec::new();
    while let Some(piece) = pieces.next() {
        parts.extend(match piece {
            Piece::Else => return (parts, true),
            Piece::End => break,
            Piece::Text(text) => Some(TemplatePart::Literal(text.into())),
            Piece::Interpolation => expressions.next().map(TemplatePart::Interpolation),
            Piece::If => expressions.next().map(|condition| {
                let (then, has_else) = nest(pieces, expressions);
                let otherwise = if has_else { nest(pieces, expressions).0 } else { Vec::new() };
                TemplatePart::If { condition, then, otherwise }
            }),
            Piece::For { key, value } => expressions.next().map(|collection| TemplatePart::For {
                over: Box::new(Iteration { key, value, collection }),
                body: nest(pieces, expressions).0,
            }),
        });
    }
    (parts, false)
}

fn binary_operator(parsed: edit::BinaryOperator) -> BinaryOperator {
    match parsed {
        edit::BinaryOperator::Or => BinaryOperator::Or,
        edit::BinaryOperator::And => BinaryOperator::And,
        edit::BinaryOperator::Eq => BinaryOperator::Equal,
        edit::BinaryOperator::NotEq => BinaryOperator::NotEqual,
        edit::BinaryOperator::Less => BinaryOperator::Less,
        edit::BinaryOperator::LessEq => BinaryOperator::LessOrEqual,
        edit::BinaryOperator::Greater => BinaryOperator::Greater,
        edit::BinaryOperator::GreaterEq => BinaryOperator::GreaterOrEqual,
        edit::BinaryOperator::Plus => BinaryOperator::Add,
        edit::BinaryOperator::Minus => BinaryOperator::Subtract,
        edit::BinaryOperator::Mul => BinaryOperator::Multiply,
        edit::BinaryOperator::Div => BinaryOperator::Divide,
        edit::BinaryOperator::Mod => BinaryOperator::Modulo,
    }
}
