//! What an expression is as written, where a keyword, a type or an address is wanted and nothing is evaluated.

use crate::source::Text;
use crate::syntax::{Expr, ExprKind};

/// The expression that a JSON string spells; any other expression is itself.
pub(crate) fn native(expr: &Expr) -> &Expr {
    match &expr.kind {
        ExprKind::JsonString(string) => string.expression.as_ref().unwrap_or(expr),
        _ => expr,
    }
}

/// The bare word that an expression is, if it is one.
pub(crate) fn keyword(expr: &Expr) -> Option<&str> {
    match &native(expr).kind {
        ExprKind::Variable(name) => Some(name),
        ExprKind::Null => Some("null"),
        ExprKind::Bool(value) => Some(if *value { "true" } else { "false" }),
        _ => None,
    }
}

/// The text of an object key that is written without quotes.
pub(crate) fn bare_key(key: &Expr) -> Option<&Text> {
    match &key.kind {
        ExprKind::String(text) if text.len() == key.span.range().len() => Some(text),
        _ => None,
    }
}

/// Whether a syntax error has already been reported in place of this expression.
pub(crate) fn is_broken(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Invalid)
}
