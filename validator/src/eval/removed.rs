//! Rewrites a call of `list` or `map`, which Terraform 0.15 removed, to give the same value.

use crate::diagnostic::Fix;
use crate::source::Span;
use crate::syntax::{Call, Expr, ExprKind};

/// `span` is that of the whole call.
pub(super) fn rewrite(call: &Call, span: Span) -> Option<Fix> {
    let arguments = &call.arguments;
    let closing = Span { start: span.end - 1, ..span };
    let opening = call.name.span.between(arguments.first().map_or(closing, |first| first.span));
    let wrapped = |fix: Fix, name: &str, open: &str, close: &str| {
        fix.replace(call.name.span, name).swap(opening, '(', open).replace(closing, close)
    };
    match call.name.text.as_str() {
        "list" => {
            let fix = Fix::sure("write the items in brackets: `[a, b]`, or `tolist([a, b])`");
            Some(if call.expand_last { fix } else { wrapped(fix, "tolist", "([", "])") })
        }
        "map" => {
            let fix = Fix::sure("write the entries in braces: `{ key = value }`, or `tomap({ key = value })`");
            let (entries, unpaired) = arguments.as_chunks();
            if call.expand_last || !unpaired.is_empty() {
                return Some(fix);
            }
            Some(entries.iter().fold(wrapped(fix, "tomap", "({", "})"), as_entry))
        }
        _ => None,
    }
}

fn as_entry(fix: Fix, [key, value]: &[Expr; 2]) -> Fix {
    let comma = key.span.between(value.span);
    match key.kind {
        ExprKind::String(_) | ExprKind::Template(_) | ExprKind::Interpolation(_) | ExprKind::Parenthesized(_) => {
            fix.replace_gap(comma, " = ")
        }
        // Without parentheses, a name would stand for itself.
        _ => fix.replace(key.span.before(), "(").replace_gap(comma, ") = "),
    }
}
