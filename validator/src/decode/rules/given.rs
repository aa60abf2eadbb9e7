//! A body as its provider gets it, where blocks and objects are alike, and where Terraform shows an error in each part.

use crate::decode::decoded::{Decoded, DecodedBlocks};
use crate::diagnostic::{DecodeCode, Diagnostic, SubjectKind};
use crate::source::Span;
use crate::syntax::{Expr, ExprKind};
use crate::value::{Data, Marks, Value};

/// What holds for a part of a body, and for all that is inside it.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// Where it is written.
    pub span: Span,
    /// Where Terraform shows an error in it, if it cannot follow the provider's path that far.
    shown_at: Option<Span>,
    /// The provider gets to check it.
    pub is_seen: bool,
    /// It lies in no `dynamic` block that may turn out to generate nothing.
    pub is_certain: bool,
    pub is_secret: bool,
}

/// A block, or an object in an argument.
pub(super) struct Object<'a> {
    members: Members<'a>,
    /// What it is, or is an element of. The outermost has none.
    holder: Option<&'a Given<'a>>,
    pub standing: Standing,
}

#[derive(Clone, Copy)]
enum Members<'a> {
    Body(&'a Decoded),
    Fields(&'a Value, Option<&'a Expr>),
}

/// What an object has under one name, or an element of that.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub name: &'a str,
    pub content: Content<'a>,
    pub standing: Standing,
    object: &'a Object<'a>,
    /// Which element it is, and of what.
    element: Option<(Key<'a>, &'a Given<'a>)>,
}

#[derive(Clone, Copy)]
pub(super) enum Content<'a> {
    /// With its own expression, if it is written out.
    Value(&'a Value, Option<&'a Expr>),
    Blocks(&'a DecodedBlocks),
}

#[derive(Clone, Copy)]
enum Key<'a> {
    Index(usize),
    Name(&'a str),
}

impl Standing {
    /// An error at the place where Terraform shows it, which also points at the true one.
    pub(super) fn error(self, code: DecodeCode, headline: String) -> Diagnostic {
        let error = Diagnostic::error(code, self.shown_at.unwrap_or(self.span)).summary(headline);
        let error = match self.shown_at {
            Some(shown_at) if shown_at != self.span => error.related(self.span, "here"),
            _ => error,
        };
        error.latent_unless(self.is_seen)
    }

    fn of_value(self, value: &Value, expr: Option<&Expr>) -> Self {
        let is_secret = self.is_secret || value.marks() != Marks::NONE;
        Self { span: expr.map_or(self.span, |expr| expr.span), is_secret, ..self }
    }

    fn shown_at(self, span: Span) -> Self {
        Self { shown_at: self.shown_at.or(Some(span)), ..self }
    }
}

impl<'a> Object<'a> {
    pub(super) fn outermost(body: &'a Decoded, anchor: Span) -> Self {
        let standing = Standing { span: anchor, shown_at: None, is_seen: true, is_certain: true, is_secret: false };
        Self { members: Members::Body(body), holder: None, standing }
    }

    pub(super) fn outer(&self) -> Option<&'a Object<'a>> {
        self.holder.map(|holder| holder.object)
    }

    /// Whether what is not in it is known not to be set.
    pub(super) fn is_whole(&self) -> bool {
        match self.members {
            Members::Body(body) => body.is_whole,
            Members::Fields(..) => true,
        }
    }

    /// All that is set.
    pub(super) fn members(&'a self) -> Vec<Given<'a>> {
        match self.members {
            Members::Body(body) => {
                let names = body.arguments.iter().map(|it| &it.name).chain(body.blocks.iter().map(|it| &it.name));
                names.filter_map(|name| self.member(name)).collect()
            }
            Members::Fields(value, _) => value
                .fields()
                .into_iter()
                .flat_map(|fields| fields.keys())
                .filter_map(|name| self.member(name))
                .collect(),
        }
    }

    /// Nothing if it is absent or null.
    pub(super) fn member(&'a self, name: &'a str) -> Option<Given<'a>> {
        let given = |content, standing| Given { name, content, standing, object: self, element: None };
        let (value, expr, standing) = match self.members {
            Members::Body(body) => match body.argument(name) {
                Some(argument) => {
                    let is_secret = self.standing.is_secret || argument.holds_secret;
                    (&argument.value, Some(&*argument.expr), Standing { is_secret, ..self.standing })
                }
                None => {
                    let blocks = body.blocks_of(name)?;
                    let standing = Standing { span: blocks.blocks.first()?.header, ..self.standing };
                    return Some(given(Content::Blocks(blocks), standing));
                }
            },
            Members::Fields(value, expr) => {
                (value.fields()?.get(name)?, written_at(expr, Key::Name(name)), self.standing)
            }
        };
        (!value.is_null()).then(|| given(Content::Value(value, expr), standing.of_value(value, expr)))
    }
}

impl<'a> Given<'a> {
    pub(super) fn seen_if(self, is_seen: bool) -> Self {
        Self { standing: Standing { is_seen: self.standing.is_seen && is_seen, ..self.standing }, ..self }
    }

    /// Whether it is known to be set: an unknown may turn out null.
    pub(super) fn is_known(&self) -> bool {
        match self.content {
            Content::Value(value, _) => value.is_known(),
            Content::Blocks(blocks) => !blocks.open,
        }
    }

    pub(super) fn is_wholly_known(&self) -> bool {
        match self.content {
            Content::Value(value, _) => value.is_wholly_known(),
            Content::Blocks(blocks) => blocks.is_wholly_known(),
        }
    }

    /// Whether Terraform may know it where we do not, and so may find it to be null.
    pub(super) fn is_blind_spot(&self) -> bool {
        match self.content {
            Content::Value(value, _) => value.blind_spot().is_some(),
            Content::Blocks(blocks) => blocks.blind_spot.is_some(),
        }
    }

    /// Whether it is empty, zero or false.
    pub(super) fn is_blank(&self) -> bool {
        match self.content {
            Content::Value(value, _) => match value.data() {
                Data::String(text) => text.is_empty(),
                Data::Number(number) => number.to_i64() == Some(0),
                Data::Bool(value) => !value,
                _ => value.len() == Some(0),
            },
            Content::Blocks(blocks) => {
                blocks.blocks.iter().all(|block| block.body.arguments.is_empty() && block.body.blocks.is_empty())
            }
        }
    }

    /// How many elements or blocks it has.
    pub(super) fn count(&self) -> Option<usize> {
        match self.content {
            Content::Value(value, _) => value.clone().unless_open().known_length(),
            Content::Blocks(blocks) => Some(blocks.blocks.len()).filter(|_| !blocks.open),
        }
    }

    /// Of the argument or block, as the older SDK writes it: `rule.0.ports`.
    pub(super) fn path(&self) -> String {
        self.object.holder.map_or(self.name.into(), |holder| format!("{}.{}", holder.element_path(), self.name))
    }

    /// The same, with which element this is: `rule.0.ports.1`.
    pub(super) fn element_path(&self) -> String {
        match self.element {
            Some((Key::Index(index), whole)) => format!("{}.{index}", whole.element_path()),
            Some((Key::Name(_), whole)) => format!("{}.{}", whole.element_path(), self.key().unwrap_or("*")),
            None => self.path(),
        }
    }

    /// Of an element of a map, unless it is secret.
    pub(super) fn key(&self) -> Option<&str> {
        match self.element? {
            (Key::Name(key), whole) if !whole.standing.is_secret => Some(key),
            _ => None,
        }
    }

    pub(super) fn is_element(&self) -> bool {
        self.element.is_some()
    }

    /// An error in it as a whole.
    pub(super) fn error(&self, code: DecodeCode, headline: String) -> Diagnostic {
        match self.content {
            Content::Value(..) => self.standing.error(code, headline).subject(SubjectKind::Argument, self.name),
            Content::Blocks(blocks) => {
                let standing = self.standing.shown_at(self.place_of(blocks));
                standing.error(code, headline).subject(SubjectKind::Block, self.name)
            }
        }
    }

    /// Where Terraform shows an error whose path ends at a type of block. It knows only blocks that are written out.
    fn place_of(&self, blocks: &DecodedBlocks) -> Span {
        let mut written = blocks.blocks.iter().filter(|block| !block.generated);
        match (self.object.holder, written.next(), written.next()) {
            (Some(_), Some(only), None) => only.anchor,
            _ => self.object.standing.span,
        }
    }

    /// Visits each known value that is no collection: this one, or those that it holds at any depth.
    pub(super) fn each_value(&self, visit: &mut dyn FnMut(&Given)) {
        let Content::Value(value, expr) = self.content else { return };
        let mut descend = |key, inner: &Value, expr, standing: Standing| {
            let (content, standing) = (Content::Value(inner, expr), standing.of_value(inner, expr));
            Given { content, standing, element: Some((key, self)), ..*self }.each_value(visit);
        };
        match value.data() {
            Data::Null(_) | Data::Unknown(..) => {}
            Data::List(items) | Data::Tuple(items) => {
                for (key, item) in (0..).map(Key::Index).zip(items.iter()) {
                    descend(key, item, written_at(expr, key), self.standing);
                }
            }
            Data::Set(items) => {
                for (key, item) in (0..).map(Key::Index).zip(items.iter()) {
                    descend(key, item, written_as(expr, item), self.standing.shown_at(self.standing.span));
                }
            }
            Data::Map(entries) => {
                for (key, entry) in entries.iter() {
                    descend(
                        Key::Name(key),
                        entry,
                        written_at(expr, Key::Name(key)),
                        self.standing.shown_at(self.standing.span),
                    );
                }
            }
            _ => visit(self),
        }
    }

    /// Visits each of its blocks or objects.
    pub(super) fn each_object(&self, visit: &mut dyn FnMut(&Object)) {
        let Content::Blocks(blocks) = self.content else {
            return self.each_value(&mut |element| {
                if let Content::Value(value, expr) = element.content {
                    let members = Members::Fields(value, expr);
                    visit(&Object { members, holder: Some(element), standing: element.standing });
                }
            });
        };
        let place = self.place_of(blocks);
        for (index, block) in blocks.blocks.iter().enumerate() {
            let mut standing = Standing {
                span: block.anchor,
                is_seen: self.standing.is_seen && !blocks.open,
                is_certain: self.standing.is_certain && !(blocks.open && block.generated),
                ..self.standing
            };
            if block.generated || blocks.is_set {
                standing = standing.shown_at(place);
            }
            let element = Given { element: Some((Key::Index(index), self)), ..*self };
            visit(&Object { members: Members::Body(&block.body), holder: Some(&element), standing });
        }
    }
}

/// The expression of one element, in a list or an object that is written out.
fn written_at<'a>(expr: Option<&'a Expr>, key: Key) -> Option<&'a Expr> {
    match (&expr?.kind, key) {
        (ExprKind::Tuple(items), Key::Index(index)) => items.get(index),
        (ExprKind::Object(items), Key::Name(name)) if items.len() <= MOST_SEARCHED => {
            items.iter().rfind(|item| literal(&item.key) == Some(name)).map(|item| &*item.value)
        }
        _ => None,
    }
}

/// The expression of a string in a set, which does not keep the order in which it is written.
fn written_as<'a>(expr: Option<&'a Expr>, item: &Value) -> Option<&'a Expr> {
    let (ExprKind::Tuple(items), text) = (&expr?.kind, item.as_text()?) else { return None };
    items.iter().take(MOST_SEARCHED).find(|written| literal(written) == Some(text))
}

/// In a longer collection an element is not looked for, so that time grows only with the number of elements.
const MOST_SEARCHED: usize = 200;

/// The text of a string that has no interpolation.
pub(super) fn literal(expr: &Expr) -> Option<&str> {
    match &expr.kind {
        ExprKind::String(text) => Some(text),
        ExprKind::JsonString(string) => literal(string.template.as_ref().ok()?),
        _ => None,
    }
}
