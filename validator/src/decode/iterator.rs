//! The names that are in scope in and around a `dynamic` block.

use super::dynamic::Dynamic;
use super::view::View;
use super::{Decoder, advice};
use crate::diagnostic::{CheckCode, DecodeCode, Diagnostic, Diagnostics, Fix, closest};
use crate::eval::{PathStep, Reference, StaticPath, Target, references};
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

/// `name.key` or `name.value`.
pub(super) fn looks_like_one(path: &StaticPath) -> bool {
    path.steps.first().and_then(PathStep::attribute).is_some_and(|name| name == "key" || name == "value")
}

impl Decoder<'_> {
    fn is_iterator(&self, path: &StaticPath) -> bool {
        self.iterators.iter().any(|(name, _)| *name == path.root.text)
    }

    /// Checks one reference. `own` is the iterator of the block whose `for_each` it stands in.
    pub(super) fn reference(&self, path: &StaticPath, own: Option<&Text>, out: &mut Diagnostics) {
        if self.is_iterator(path) {
            return;
        }
        self.site.check_reference(path, out);
        let undeclared = |error: &mut Diagnostic| {
            error.0.code == CheckCode::UndeclaredResource.into()
                && error.0.span.is_some_and(|at| at.start == path.root.span.start)
        };
        if !looks_like_one(path) || own.is_none() && self.iterators.is_empty() || out.pop_if(undeclared).is_none() {
            return;
        }
        let root = &path.root.text;
        let error = Diagnostic::error(DecodeCode::UnknownIterator, path.root.span.to(path.steps[0].span()));
        out.push(match self.iterators.last() {
            Some((innermost, _)) if own != Some(root) => {
                let names: Vec<String> = self.iterators.iter().map(|(name, _)| format!("`{name}`")).collect();
                let meant = closest(root, self.iterators.iter().map(|(name, _)| name)).unwrap_or(innermost);
                let fix = Fix::guess(format!("write `{meant}` for `{root}`, or add `iterator = {root}` to that block"));
                error
                    .cause(format!("No enclosing `dynamic` block has an iterator named `{root}`"))
                    .detail(format!("An iterator has the name of its block, unless `iterator` gives another. In scope here: {}.", names.join(", ")))
                    .fix(fix.rename(path.root.span, root.as_str(), meant.as_str()))
            }
            _ if own == Some(root) => error
                .cause(format!("The iterator `{root}` cannot be used in its own `for_each`"))
                .detail("`for_each` is evaluated first, to find the elements. The iterator exists only inside `content`.")
                .help("to reshape the elements here, use the names of a `for` expression: `[for key, value in ... : ...]`"),
            _ => error.detail(format!("There is no resource, and no iterator, named `{root}` here.")),
        });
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
