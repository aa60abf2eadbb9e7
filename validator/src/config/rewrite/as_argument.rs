//! The blocks of one type become one argument: each an object, and each `dynamic` block a `for` expression.

use std::collections::BTreeSet;

use super::text::{FileText, gaps, inside, moved};
use super::{Replacements, Rewrite};
use crate::config::shape::generated;
use crate::diagnostic::Certainty;
use crate::eval::{PathStep, references};
use crate::source::{Sources, Span};
use crate::syntax::{Attribute, Block, Body, Expr, ExprKind};
use crate::value::Type;

/// Each of the blocks is reported with the rewrite of all, so their number is limited.
const MOST_BLOCKS: usize = 100;

/// What becomes of a field that the type wants and a block leaves out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Absent {
    Stays,
    BecomesNull,
}

/// Rewrites the blocks called `name` in `body`, for an argument of type `ty`.
pub(crate) fn as_argument(name: &str, body: &Body, ty: &Type, absent: Absent, sources: &Sources) -> Option<Rewrite> {
    let text = FileText::of(body.anchor, sources)?;
    let mut writer = Writer { text: &text, absent, iterators: Vec::new(), certainty: Certainty::Sure };
    let replacements = writer.argument(name, body, ty)?;
    Some(Rewrite { certainty: writer.certainty, replacements })
}

struct Writer<'a> {
    text: &'a FileText,
    absent: Absent,
    iterators: Vec<LoopNames>,
    certainty: Certainty,
}

/// The names of a `for` expression that stand for `iterator.key` and `iterator.value`.
struct LoopNames {
    iterator: String,
    key: String,
    value: String,
    uses_key: bool,
}

impl Writer<'_> {
    fn argument(&mut self, name: &str, body: &Body, ty: &Type) -> Option<Replacements> {
        let text = self.text;
        let blocks: Vec<&Block> = body.blocks.iter().filter(|it| generated(it) == name).take(MOST_BLOCKS + 1).collect();
        let first = *blocks.first().filter(|_| blocks.len() <= MOST_BLOCKS && body.attribute(name).is_none())?;
        let is_one_plain = blocks.len() == 1 && !is_dynamic(first);
        let (is_list, element) = match ty {
            Type::List(element) | Type::Set(element) if can_be_object(element) => (true, &**element),
            Type::Any if !is_one_plain => (true, ty),
            Type::Object(_) if blocks.len() == 1 => (false, ty),
            _ if can_be_object(ty) && is_one_plain => (false, ty),
            _ => return None,
        };
        if is_one_plain {
            // What is no body, as when it has quoted keys, may well be an object.
            let is_object = first.body.damaged && first.labels.is_empty() && !is_list && self.iterators.is_empty();
            let mut replacements = if is_object { Replacements::new() } else { self.object(first, element)? };
            let (open, close) = if is_list { ("[", "]") } else { ("", "") };
            let space = if first.header.end == first.body.anchor.start { " " } else { "" };
            replacements.push((first.body.anchor.before(), format!("{space}= {open}")));
            replacements.extend(is_list.then(|| (first.span.after(), close.into())));
            return Some(replacements);
        }
        let indentation = text.indentation(first.span);
        if blocks.len() == 1 {
            let mut comments = String::new();
            let list = self.for_expression(first, element, indentation, &mut comments)?;
            let value = if is_list { list } else { format!("one({list})") };
            return Some(vec![(first.span, format!("{comments}{name} = {value}"))]);
        }
        let (inner, joined) =
            (format!("{indentation}{}", text.level(first.span)), blocks.iter().any(|it| is_dynamic(it)));
        let (mut replacements, mut lines) = (Replacements::new(), String::new());
        for (at, block) in blocks.iter().enumerate() {
            let mut comments = String::new();
            if at > 0 {
                let above = self.lines_above(block, body)?;
                comments = self.comments(above, &inner);
                replacements.push((above.to(block.span), String::new()));
            }
            let code = match is_dynamic(block) {
                true => self.for_expression(block, element, &inner, &mut comments)?,
                false if joined => format!("[{}]", self.object_code(block, element, &inner)?),
                false => self.object_code(block, element, &inner)?,
            };
            lines += &format!("{inner}{comments}{code},\n");
        }
        let (open, close) = if joined { ("concat(", ")") } else { ("[", "]") };
        replacements.push((first.span, format!("{name} = {open}\n{lines}{indentation}{close}")));
        Some(replacements)
    }

    /// From the end of the line on which the item before this block ends, to the block.
    fn lines_above(&self, block: &Block, body: &Body) -> Option<Span> {
        let previous = items(body).into_iter().rfind(|item| item.end <= block.span.start)?;
        let rest_of_line = previous.between(self.text.line(previous.end).after());
        // Such a comment might go on in the lines that move.
        (!self.text.get(rest_of_line).contains("/*") && rest_of_line.end <= block.span.start)
            .then(|| rest_of_line.between(block.span))
    }

    /// The comments in a gap, each line followed by the indentation of the next.
    fn comments(&self, gap: Span, indentation: &str) -> String {
        let lines = self.text.get(gap).lines().map(str::trim).filter(|line| !line.is_empty());
        lines.flat_map(|line| [line, "\n", indentation]).collect()
    }

    /// The edits that make the body of a block an object.
    fn object(&mut self, block: &Block, ty: &Type) -> Option<Replacements> {
        let body = &*block.body;
        if body.damaged || !block.labels.is_empty() {
            return None;
        }
        let mut replacements = Replacements::new();
        for attribute in &body.attributes {
            replacements.extend(self.loop_references(&attribute.value)?);
        }
        let nested: BTreeSet<&str> = body.blocks.iter().map(generated).collect();
        for name in &nested {
            let ty = match ty {
                Type::Object(object) => &object.get(name)?.ty,
                Type::Map(element) => element,
                _ => ty,
            };
            if *ty == Type::Any {
                // It may be wanted as an object or as a list.
                self.certainty = Certainty::Guess;
            }
            replacements.extend(self.argument(name, body, ty)?);
        }
        if let (Type::Object(object), Absent::BecomesNull) = (ty, self.absent) {
            let wanted = object.fields().iter().filter(|field| !field.optional).map(|field| field.name.as_str());
            let absent = wanted.filter(|name| body.attribute(name).is_none() && !nested.contains(name));
            let (indentation, level) = (self.text.indentation(block.span), self.text.level(block.span));
            let lines: String = absent.map(|name| format!("\n{indentation}{level}{name} = null")).collect();
            if !lines.is_empty() {
                let inside = inside(body.anchor.to(block.span));
                let space = Span { start: inside.start + self.text.get(inside).trim_end().len() as u32, ..inside };
                replacements.push((space, format!("{lines}\n{indentation}")));
            }
        }
        Some(replacements)
    }

    fn object_code(&mut self, block: &Block, ty: &Type, indentation: &str) -> Option<String> {
        let code = self.text.edited(block.body.anchor.to(block.span), self.object(block, ty)?);
        let has_comment = self.text.has_comment(block.header.between(block.body.anchor));
        (!has_comment).then(|| moved(&code, self.text.indentation(block.span), indentation))
    }

    /// Adds to `comments` those that stand around the block's `content`.
    fn for_expression(
        &mut self,
        block: &Block,
        element: &Type,
        indentation: &str,
        comments: &mut String,
    ) -> Option<String> {
        let (text, body) = (self.text, &*block.body);
        let ([content], [label]) = (&body.blocks[..], &block.labels[..]) else { return None };
        let (for_each, named) = (body.attribute("for_each")?, body.attribute("iterator"));
        let iterator = match named.map(|named| &named.value.kind) {
            None => &label.text,
            Some(ExprKind::Variable(name)) => name,
            Some(_) => return None,
        };
        if body.damaged || content.kind.text != "content" || body.attributes.len() > 1 + usize::from(named.is_some()) {
            return None;
        }
        for gap in gaps(inside(body.anchor.to(block.span)), items(body)) {
            *comments += &self.comments(gap, indentation);
        }
        let over = text.edited(for_each.value.span, self.loop_references(&for_each.value)?);
        let over = moved(&over, text.indentation(for_each.name.span), indentation);
        let over = if matches!(for_each.value.kind, ExprKind::Conditional(_)) { format!("({over})") } else { over };
        let (key, value) = (self.free_name("key", iterator, content)?, self.free_name("item", iterator, content)?);
        self.iterators.push(LoopNames { iterator: iterator.to_string(), key, value, uses_key: false });
        let object = self.object_code(content, element, indentation)?;
        let LoopNames { key, value, uses_key, .. } = self.iterators.pop()?;
        let names = if uses_key { format!("{key}, {value}") } else { value };
        Some(format!("[for {names} in {over} : {object}]"))
    }

    /// A name that nothing in the content means already, nor gives another meaning.
    fn free_name(&self, usual: &str, iterator: &str, content: &Block) -> Option<String> {
        let words = || self.text.get(content.span).split(|c: char| !c.is_alphanumeric() && !"_-.".contains(c));
        let is_free = |name: &String| {
            !words().any(|word| word.split('.').next() == Some(name))
                && !self.iterators.iter().any(|outer| outer.key == *name || outer.value == *name)
        };
        [usual.into(), format!("{iterator}_{usual}")].into_iter().find(is_free)
    }

    /// Nothing, if an iterator is used in any way but through `.key` and `.value`.
    fn loop_references(&mut self, expr: &Expr) -> Option<Replacements> {
        let mut replacements = Replacements::new();
        for path in references(expr) {
            let Some(names) = self.iterators.iter_mut().rfind(|it| it.iterator == path.root.text) else { continue };
            let PathStep::Attribute(part) = path.steps.first()? else { return None };
            names.uses_key |= part.text == "key";
            let name = match part.text.as_str() {
                "key" => &names.key,
                "value" => &names.value,
                _ => return None,
            };
            replacements.push((path.root.span.to(part.span), name.clone()));
        }
        Some(replacements)
    }
}

fn is_dynamic(block: &Block) -> bool {
    block.kind.text == "dynamic"
}

fn can_be_object(ty: &Type) -> bool {
    matches!(ty, Type::Any | Type::Map(_) | Type::Object(_))
}

/// The arguments and blocks, in order.
fn items(body: &Body) -> Vec<Span> {
    let mut items: Vec<Span> =
        body.attributes.iter().map(Attribute::span).chain(body.blocks.iter().map(|it| it.span)).collect();
    items.sort();
    items
}
