//! The names that are in scope in and around a `dynamic` block.

use super::dynamic::Dynamic;
use super::view::View;
use super::{Decoder, advice};
use crate::diagnostic::{DecodeCode, Diagnostic, Diagnostics, Fix};
use crate::eval::{Reference, StaticPath, Target, references};
use crate::schema::Mode;
use crate::source::Text;
use crate::syntax::{Body, Expr, ExprKind, is_identifier};

/// The name that `iterator = ...` gives, or was meant to give.
pub(super) fn name(expr: &Expr, out: &mut Diagnostics) -> Option<Text> {
    let error = Diagnostic::error(DecodeCode::DynamicIterator, expr.span);
    match (StaticPath::of(expr), &expr.kind) {
        (Some(path), _) => {
            if !path.steps.is_empty() {
                out.push(
                    error.detail("An iterator is one bare name.").fix(
                        Fix::guess(format!("write `iterator = {}`", path.root.text))
                            .remove(path.root.span.between(expr.span.after())),
                    ),
                );
            }
            Some(path.root.text)
        }
        (None, ExprKind::String(text)) => {
            let fix = Fix::sure(format!("write `iterator = {text}`"));
            out.push(
                error
                    .summary("Invalid expression")
                    .cause("The name of an iterator is written without quotes")
                    .detail("`iterator` declares a name, as `for` does; it does not take a string.")
                    .fix(if is_identifier(text) { fix.replace(expr.span, text.as_str()) } else { fix }),
            );
            Some(text.clone())
        }
        (None, ExprKind::Invalid) => None,
        (None, _) => {
            out.push(error.summary("Invalid expression").detail("An iterator is one bare name."));
            None
        }
    }
}

impl Decoder<'_> {
    fn is_iterator(&self, path: &StaticPath) -> bool {
        self.iterators.iter().any(|(name, _)| *name == path.root.text)
    }

    /// The first reference in a `for_each` that Terraform fails to have in scope: see `Expansion`.
    pub(super) fn unseen_reference(&self, dynamic: &Dynamic, around: &Body, view: &View) -> Option<Diagnostic> {
        let in_scope = &self.expansion.0;
        let (path, target) = references(&dynamic.for_each)
            .into_iter()
            .filter(|path| !self.is_iterator(path))
            .filter_map(|path| Reference::parse(&path).ok().map(|reference| (path, reference.target)))
            .find(|(_, target)| !in_scope.contains(target))?;
        let root_is_there = match &target {
            Target::Resource { mode: Mode::Managed, kind, .. } => {
                in_scope.iter().any(|other| matches!(other, Target::Resource { kind: seen, .. } if seen == kind))
            }
            _ => !in_scope.is_empty(),
        };
        let (summary, says) = match root_is_there {
            true => ("Unsupported attribute", format!("`{}` has no such attribute", path.root.text)),
            false => ("Unknown variable", format!("there is no variable named \"{}\"", path.root.text)),
        };
        let (name, parent) = (view.name, view.parent?);
        let ty = parent.attribute(name).map(|attribute| &attribute.ty);
        Some(
            Diagnostic::error(DecodeCode::DynamicInAttribute, path.span())
                .summary(summary)
                .cause(format!("`dynamic \"{name}\"` cannot refer to anything from inside `{}`", parent.name))
                .detail(format!(
                    "`{}` only looks like a block: it is an attribute, and Terraform does not resolve the references \
                     of a `for_each` inside one.\nIt says that {says}, which is false: `{target}` is fine.",
                    parent.name
                ))
                .fix(advice::dynamic_in_attribute(name, dynamic, around, ty, self.site.sources())),
        )
    }
}
