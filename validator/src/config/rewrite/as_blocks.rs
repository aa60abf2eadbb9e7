//! An argument whose objects are written out becomes one block for each.

use super::text::{FileText, gaps, inside, moved};
use super::{Replacements, Rewrite};
use crate::diagnostic::Certainty;
use crate::source::{Sources, Span};
use crate::syntax::{self, Attribute, Expr, ExprKind, ObjectItem};

/// Takes an object, or a list of any number of them.
pub(crate) fn as_blocks(attribute: &Attribute, sources: &Sources) -> Option<Rewrite> {
    let (name, value) = (&attribute.name, &*attribute.value);
    let text = FileText::of(name.span, sources)?;
    let equals = name.span.between(value.span);
    let indentation = text.indentation(name.span);
    let replacements = match &value.kind {
        _ if text.has_comment(equals) => return None,
        // What is no object, as when it holds blocks, may well be a body.
        ExprKind::Invalid if let Some(rest) = text.get(value.span).trim_start().strip_prefix('{') => {
            vec![(Span { end: value.span.end - rest.len() as u32 - 1, ..equals }, " ".into())]
        }
        ExprKind::Tuple(objects) => {
            let around = gaps(value.span, objects.iter().map(|object| object.span));
            if around.into_iter().any(|gap| text.has_comment(gap)) {
                return None;
            }
            let block = |object: &Expr| {
                let body = text.edited(object.span, as_body(object, &text)?);
                Some(format!("{} {}", name.text, moved(&body, text.indentation(object.span), indentation)))
            };
            let blocks = objects.iter().map(block).collect::<Option<Vec<_>>>()?;
            let old = if blocks.is_empty() { text.with_its_lines(attribute.span()) } else { attribute.span() };
            vec![(old, blocks.join(&format!("\n{indentation}")))]
        }
        _ => as_body(value, &text)?.into_iter().chain([(equals, " ".into())]).collect(),
    };
    Some(Rewrite { certainty: Certainty::Sure, replacements })
}

/// The key of an item, if an argument could have it as its name.
pub(crate) fn key_name(item: &ObjectItem) -> Option<&str> {
    match &item.key.kind {
        ExprKind::String(key) if syntax::is_identifier(key) => Some(key),
        _ => None,
    }
}

/// A body has bare names, `=` and no commas, and more than one argument only on lines of their own.
fn as_body(object: &Expr, text: &FileText) -> Option<Replacements> {
    let ExprKind::Object(items) = &object.kind else { return None };
    let mut replacements = Replacements::new();
    for item in items {
        let (name, separator) = (key_name(item)?, item.key.span.between(item.value.span));
        if text.get(item.key.span) != name {
            replacements.push((item.key.span, name.into()));
        }
        if text.get(separator).trim() == ":" {
            replacements.push((separator, " = ".into()));
        }
    }
    // An object inside may have to become a block in its turn, which a block on one line cannot hold.
    let may_nest = |item: &ObjectItem| matches!(item.value.kind, ExprKind::Object(_) | ExprKind::Tuple(_));
    let needs_lines = items.len() > 1 || items.iter().any(may_nest) || text.get(object.span).contains('\n');
    let around = gaps(inside(object.span), items.iter().map(|item| item.key.span.to(item.value.span)));
    for (at, gap) in around.into_iter().enumerate() {
        let comma = text.comma(gap).map(|comma| (comma, String::new()));
        if needs_lines && !text.get(gap).contains('\n') {
            let comment = text.edited(gap, Vec::from_iter(comma));
            let level = if at == items.len() { "" } else { text.level(object.span) };
            replacements.push((gap, format!("{}\n{}{level}", comment.trim_end(), text.indentation(object.span))));
        } else {
            replacements.extend(comma);
        }
    }
    Some(replacements)
}
