//! References and keywords that are read as written and never evaluated, and the quotes that 0.11 put around them.

use std::sync::Arc;

use super::Reader;
use crate::diagnostic::{ConfigCode, Diagnostic, Fix, SubjectKind};
use crate::eval::written::{is_broken, keyword, native};
use crate::eval::{PathStep, StaticPath};
use crate::source::{Span, Text};
use crate::syntax::{self, Attribute, Expr, ExprKind, Name, Step, StepKind};

/// A name and the steps after it, as written. Unlike a reference, it may start with `null`, and a key may be computed.
pub(super) struct Dotted<'a> {
    pub root: Name,
    pub steps: &'a [Step],
}

impl<'a> Dotted<'a> {
    pub(super) fn of(expr: &'a Expr) -> Option<Self> {
        let (root, steps) = match &native(expr).kind {
            ExprKind::Traversal(root, steps) => (&**root, &steps[..]),
            _ => (native(expr), &[][..]),
        };
        let splat = steps.iter().any(|step| matches!(step.kind, StepKind::AttributeSplat | StepKind::FullSplat));
        keyword(root).filter(|_| !splat).map(|text| Self { root: Name { text: text.into(), span: root.span }, steps })
    }

    /// The same, if each key is a literal.
    pub(super) fn constant(expr: &'a Expr) -> Option<Self> {
        Self::of(expr).filter(|dotted| dotted.steps.iter().all(|step| copy_step(step).is_some()))
    }

    fn to_expr(&self) -> Expr {
        traversal(self.root.clone(), self.steps.iter().filter_map(copy_step).collect())
    }
}

fn copy_step(step: &Step) -> Option<Step> {
    let kind = match &step.kind {
        StepKind::Attribute(name) => StepKind::Attribute(name.clone()),
        StepKind::Index(key) | StepKind::LegacyIndex(key) => {
            let kind = match &key.kind {
                ExprKind::Number(digits) => ExprKind::Number(digits.clone()),
                ExprKind::String(text) => ExprKind::String(text.clone()),
                ExprKind::Bool(value) => ExprKind::Bool(*value),
                ExprKind::Null => ExprKind::Null,
                _ => return None,
            };
            StepKind::Index(Expr { kind, span: key.span })
        }
        StepKind::AttributeSplat | StepKind::FullSplat => return None,
    };
    Some(Step { kind, span: step.span })
}

fn traversal(root: Name, steps: Vec<Step>) -> Expr {
    let variable = Expr { kind: ExprKind::Variable(root.text), span: root.span };
    match steps.last() {
        Some(last) => Expr { span: root.span.to(last.span), kind: ExprKind::Traversal(Box::new(variable), steps) },
        None => variable,
    }
}

/// The names that a path starts with, up to its first key.
pub(super) fn attribute_names(path: &StaticPath) -> impl Iterator<Item = &str> {
    std::iter::once(&path.root.text).chain(path.steps.iter().map_while(PathStep::attribute)).map(Text::as_str)
}

impl Reader<'_> {
    /// The items of a list that must be written out in brackets.
    pub(super) fn list<'e>(&mut self, expr: &'e Expr, name: &str) -> Option<&'e [Expr]> {
        if let ExprKind::Tuple(items) = &expr.kind {
            return Some(items);
        }
        if !is_broken(expr) {
            let single = Dotted::constant(expr).filter(|dotted| !matches!(dotted.root.text.as_str(), "var" | "local"));
            let help = match (single, name) {
                (Some(_), _) => {
                    let fix = Fix::sure(format!("put it in brackets:\n{name} = [{}]", self.sources.quote(expr.span)));
                    Some(fix.replace(expr.span.before(), "[").replace(expr.span.after(), "]").fitting_json())
                }
                (None, "depends_on") => {
                    Some(Fix::guess("list all that may be needed: an object with no instances is no obstacle"))
                }
                (None, "ignore_changes") => Some(Fix::guess(
                    "list the attributes by name; to choose between lists, write one resource for each",
                )),
                (None, _) => None,
            };
            self.out.push(
                Diagnostic::error(ConfigCode::StaticReference, expr.span)
                    .detail(format!(
                        "`{name}` is read before anything is evaluated, so it must be a list written out in `[...]`."
                    ))
                    .fix(help),
            );
        }
        None
    }

    /// Reports an expression that stands where only a plain reference can.
    pub(super) fn not_static(&mut self, expr: &Expr, name: &str) {
        let help = match &expr.kind {
            ExprKind::Invalid => return,
            ExprKind::String(text) if parse_quoted(text, expr.span).is_ok() => Some(Fix::unquote(expr.span, text)),
            ExprKind::JsonString(string) => {
                let inner = string.literal.strip_prefix("${").and_then(|rest| rest.strip_suffix('}'));
                inner.map(|inner| Fix::guess(format!("write the reference by itself:\n{inner:?}")))
            }
            ExprKind::Traversal(..) if matches!(name, "from" | "to") => {
                Some(Fix::guess("write each key as a literal, in a block of its own for each instance"))
            }
            ExprKind::Interpolation(inner) | ExprKind::Parenthesized(inner) if Dotted::constant(inner).is_some() => {
                let fix = Fix::sure(format!("write the reference by itself:\n{}", self.sources.quote(inner.span)));
                let (open, close) = (expr.span.before().between(inner.span), inner.span.between(expr.span.after()));
                Some(fix.replace_gap(open, "").replace_gap(close, ""))
            }
            ExprKind::Traversal(root, steps) if keyword(root).is_some() => {
                let last = steps.iter().take_while(|step| copy_step(step).is_some()).last();
                let whole = self.sources.quote(root.span.to(last.map_or(root.span, |step| step.span)));
                Some(Fix::guess(format!("refer to the whole of it:\n{whole}")).replace(expr.span, whole))
            }
            _ => None,
        };
        self.out.push(
            Diagnostic::error(ConfigCode::StaticReference, expr.span)
                .detail(format!("`{name}` is never evaluated: it takes names joined by dots, with literal keys only."))
                .fix(help),
        );
    }

    /// A list of plain references, as `depends_on` has. Quotes come off, and items that are no reference are left out.
    pub(super) fn reference_list(&mut self, attribute: Option<&Attribute>) -> Option<Arc<Expr>> {
        let attribute = attribute?;
        let items = self.list(&attribute.value, &attribute.name.text)?;
        Some(self.references(items.iter(), attribute))
    }

    pub(super) fn references<'e>(&mut self, items: impl Iterator<Item = &'e Expr>, of: &Attribute) -> Arc<Expr> {
        let reference = |item: &Expr| match (&item.kind, Dotted::constant(item)) {
            (ExprKind::String(text), _) => {
                let reference = self.unquote(text, item.span, "references");
                let warning = self.out.pop().map(|warning| warning.subject(SubjectKind::Argument, &of.name.text));
                self.out.extend(warning);
                reference
            }
            (_, Some(dotted)) => Some(dotted.to_expr()),
            (_, None) => {
                self.not_static(item, &of.name.text);
                None
            }
        };
        Arc::new(Expr { kind: ExprKind::Tuple(items.filter_map(reference).collect()), span: of.value.span })
    }

    /// Which of these keywords an argument is set to.
    pub(super) fn choice(&mut self, attribute: &Attribute, choices: [&'static str; 2]) -> Option<&'static str> {
        let expr = &*attribute.value;
        let unquoted = match &expr.kind {
            ExprKind::String(text) => self.unquote(text, expr.span, "keywords"),
            _ => None,
        };
        let written = keyword(unquoted.as_ref().unwrap_or(expr)).unwrap_or_default();
        let chosen = choices.into_iter().find(|choice| *choice == written);
        if chosen.is_none() && !is_broken(expr) {
            let name = &attribute.name.text;
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidKeyword, expr.span)
                    .summary(format!("Invalid {name:?} keyword"))
                    .detail(format!("`{name}` is either `{}` or `{}`.", choices[0], choices[1]))
                    .suggest(written, choices),
            );
        }
        chosen
    }

    /// The reference inside a quoted string, with a warning about the quotes. `what` is "references" or "keywords".
    pub(super) fn unquote(&mut self, text: &str, span: Span, what: &str) -> Option<Expr> {
        let parsed = parse_quoted(text, span);
        self.out.push(match &parsed {
            Ok(_) => Diagnostic::warning(ConfigCode::QuotedReference, span)
                .summary(format!("Quoted {what} are deprecated"))
                .detail(format!("Only Terraform 0.11 and earlier needed quotes around {what}."))
                .fix(Fix::unquote(span, text)),
            Err(summary) => Diagnostic::error(ConfigCode::StaticReference, span)
                .summary(*summary)
                .detail("The text in these quotes is read as a reference, and it is not one.")
                .help("write names joined by dots, with keys in brackets and no quotes around it all:\ntags[\"Name\"]"),
        });
        parsed.ok()
    }
}

/// Reads `name(.name|[0]|["key"])*`; the error is Terraform's headline.
pub(super) fn parse_quoted(text: &str, whole: Span) -> Result<Expr, &'static str> {
    let span = |from: &str, to: &str| {
        let offset = |rest: &str| whole.start as usize + 1 + text.len() - rest.len();
        Span::new(whole.file, offset(from)..offset(to))
    };
    let (root, mut rest) = take_name(text).ok_or("Variable name required")?;
    let root = Name { text: root.into(), span: span(text, rest) };
    let mut steps = Vec::new();
    while !rest.trim().is_empty() {
        let (kind, after) = match rest.trim_start().split_at_checked(1) {
            Some((".", after)) => {
                let (name, after) = take_name(after).ok_or("Attribute name required")?;
                (StepKind::Attribute(name.into()), after)
            }
            Some(("[", inside)) => {
                let (kind, after) = take_key(inside.trim_start()).ok_or("Index value required")?;
                let key = Expr { kind, span: span(inside, after) };
                (StepKind::Index(key), after.trim_start().strip_prefix(']').ok_or("Unclosed index brackets")?)
            }
            _ => return Err("Invalid character"),
        };
        steps.push(Step { kind, span: span(rest, after) });
        rest = after;
    }
    Ok(traversal(root, steps))
}

fn take_name(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let end = text.find(|c: char| !(c.is_alphanumeric() || c == '_' || c == '-')).unwrap_or(text.len());
    Some(text.split_at(end)).filter(|(name, _)| syntax::is_identifier(name))
}

fn take_key(text: &str) -> Option<(ExprKind, &str)> {
    if let Some((key, after)) = text.strip_prefix('"').and_then(|quoted| quoted.split_once('"')) {
        return Some((ExprKind::String(key.into()), after));
    }
    let (digits, after) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    (!digits.is_empty()).then(|| (ExprKind::Number(digits.into()), after))
}
