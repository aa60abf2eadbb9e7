//! Bytes that are not UTF-8. Terraform lets them pass in comments, and nowhere else.

use crate::diagnostic::{Diagnostic, SyntaxCode};
use crate::source::{SourceFile, Span};
use crate::syntax::{Body, Expr, ExprKind, StepKind};

/// Where the bytes that are not UTF-8 stand in the text that `String::from_utf8_lossy` makes.
pub(super) fn replaced_offsets(bytes: &[u8]) -> Vec<usize> {
    let mut end = 0;
    let replaced = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).map(|chunk| {
        let at = end + chunk.valid().len();
        end = at + char::REPLACEMENT_CHARACTER.len_utf8();
        at
    });
    replaced.collect()
}

pub(super) fn not_utf8(file: &SourceFile, at: usize) -> Diagnostic {
    Diagnostic::error(SyntaxCode::InvalidCharacter, Span::new(file.id, at..at + 1))
        .summary("Invalid character encoding")
        .detail("This byte is not UTF-8, the only encoding that Terraform reads.")
        .help("save the file as UTF-8")
}

/// One of the sorted `offsets` that lies in a label or a string, if any does.
pub(super) fn in_text(body: &Body, offsets: &[usize]) -> Option<usize> {
    let mut values = body.attributes.iter().map(|attribute| &attribute.value);
    values.find_map(|value| in_expr(value, offsets)).or_else(|| {
        body.blocks.iter().find_map(|block| {
            block.labels.iter().find_map(|label| within(label.span, offsets)).or_else(|| in_text(&block.body, offsets))
        })
    })
}

fn within(span: Span, offsets: &[usize]) -> Option<usize> {
    let first = offsets.get(offsets.partition_point(|&at| at < span.start as usize));
    first.copied().filter(|&at| at < span.end as usize)
}

fn in_expr(expr: &Expr, offsets: &[usize]) -> Option<usize> {
    let first = within(expr.span, offsets)?;
    let parts: Vec<&Expr> = match &expr.kind {
        ExprKind::Interpolation(inner) | ExprKind::Parenthesized(inner) | ExprKind::Unary(_, inner) => vec![inner],
        ExprKind::Tuple(items) => items.iter().collect(),
        ExprKind::Object(items) => items.iter().flat_map(|item| [&item.key, &*item.value]).collect(),
        ExprKind::Call(call) => call.arguments.iter().collect(),
        ExprKind::Binary(_, operands) => operands.iter().collect(),
        ExprKind::Conditional(parts) => parts.iter().collect(),
        ExprKind::For(it) => [&it.over.collection, &it.value].into_iter().chain(&it.key).chain(&it.condition).collect(),
        ExprKind::Traversal(start, steps) => {
            let keys =
                steps.iter().filter_map(|step| if let StepKind::Index(key) = &step.kind { Some(key) } else { None });
            keys.chain([&**start]).collect()
        }
        _ => return Some(first),
    };
    parts.into_iter().find_map(|part| in_expr(part, offsets))
}
