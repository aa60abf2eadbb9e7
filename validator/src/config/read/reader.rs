//! What the readers of all blocks share: fixed layouts, names, constant arguments and escaping blocks.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::config::FirstUses;
use crate::config::rewrite::{self, Absent};
use crate::config::shape::{self, Shape};
use crate::diagnostic::{ConfigCode, DecodeCode, Diagnostic, Diagnostics, Fix, SubjectKind, closest};
use crate::dialect::{Behaviour, Dialect, Feature};
use crate::eval;
use crate::source::{Sources, Span, Text};
use crate::syntax::{self, Attribute, Block, Body, Expr, Name};
use crate::value::{Type, Value, convert};

/// The arguments and blocks that the language itself gives to one kind of block.
#[derive(Clone, Copy)]
pub(in crate::config) struct Layout {
    place: &'static str,
    arguments: &'static [&'static str],
    required: &'static [&'static str],
    blocks: &'static [(&'static str, &'static [&'static str])],
    /// The names that only some releases have.
    features: &'static [(&'static str, Feature)],
    /// With one, the names that it lacks are left out.
    dialect: Option<Dialect>,
}

impl Layout {
    /// `place` names the block in a message: "an `output` block".
    pub(in crate::config) const fn new(place: &'static str) -> Self {
        Self { place, arguments: &[], required: &[], blocks: &[], features: &[], dialect: None }
    }

    pub(in crate::config) const fn optional(self, arguments: &'static [&'static str]) -> Self {
        Self { arguments, ..self }
    }

    pub(in crate::config) const fn required(self, required: &'static [&'static str]) -> Self {
        Self { required, ..self }
    }

    /// Each kind of nested block, with the names of its labels.
    pub(in crate::config) const fn blocks(self, blocks: &'static [(&'static str, &'static [&'static str])]) -> Self {
        Self { blocks, ..self }
    }

    pub(in crate::config) const fn features(self, features: &'static [(&'static str, Feature)]) -> Self {
        Self { features, ..self }
    }

    pub(super) fn in_dialect(self, dialect: Dialect) -> Self {
        Self { dialect: Some(dialect), ..self }
    }

    fn feature(&self, name: &str) -> Option<Feature> {
        self.features.iter().find(|(gated, _)| *gated == name).map(|(_, feature)| *feature)
    }

    /// The feature that its dialect would need to have this name.
    pub(super) fn lacks(&self, name: &str) -> Option<Feature> {
        self.feature(name).filter(|feature| self.dialect.is_some_and(|dialect| !dialect.has(*feature)))
    }

    pub(super) fn fits(&self, block: &Block) -> bool {
        self.labels(&block.kind.text).is_some_and(|labels| labels.len() == block.labels.len())
    }

    pub(super) fn block_kinds(&self) -> impl Iterator<Item = &'static str> {
        self.blocks.iter().map(|(kind, _)| *kind).filter(|kind| self.lacks(kind).is_none())
    }
}

impl Shape for Layout {
    fn is_argument(&self, name: &str) -> bool {
        (self.arguments.contains(&name) || self.required.contains(&name)) && self.lacks(name).is_none()
    }

    fn labels(&self, block: &str) -> Option<&[&str]> {
        let labels = self.blocks.iter().find(|(kind, _)| *kind == block).map(|(_, labels)| *labels);
        labels.filter(|_| self.lacks(block).is_none())
    }

    fn argument_names(&self) -> Vec<&str> {
        self.arguments.iter().chain(self.required).copied().filter(|name| self.lacks(name).is_none()).collect()
    }

    fn block_names(&self) -> Vec<&str> {
        self.block_kinds().collect()
    }

    fn dynamic_arguments(&self, _block: &str) -> Option<Vec<&str>> {
        None
    }
}

/// The part of a body that fits a layout. Each block has the labels that the layout gives it.
#[derive(Default)]
pub(in crate::config) struct Content {
    pub attributes: Vec<Attribute>,
    pub blocks: Vec<Block>,
}

impl Content {
    pub(in crate::config) fn get(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name.text == name)
    }

    pub(super) fn expr(&self, name: &str) -> Option<Arc<Expr>> {
        self.get(name).map(|attribute| attribute.value.clone())
    }

    pub(super) fn all(&self, kind: &'static str) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(move |block| block.kind.text == kind)
    }
}

/// Reads blocks, and gathers what is wrong with them.
pub(in crate::config) struct Reader<'a> {
    pub sources: &'a Sources,
    pub dialect: Dialect,
    pub features: FirstUses,
    pub out: Diagnostics,
    /// The blocks come from an override file, where the original may supply what is required.
    pub overriding: bool,
}

impl<'a> Reader<'a> {
    pub(in crate::config) fn new(sources: &'a Sources, dialect: Dialect) -> Self {
        Self { sources, dialect, features: FirstUses::default(), out: Diagnostics::new(), overriding: false }
    }

    /// Notes the use of a feature, and tells whether the dialect has it.
    pub(super) fn uses(&mut self, feature: Feature, span: Span) -> bool {
        self.features.add(feature, span);
        self.dialect.has(feature)
    }

    /// The same, and gives the release's own error for lack of it.
    pub(super) fn needs(&mut self, feature: Feature, span: Span, error: impl FnOnce() -> Diagnostic) -> bool {
        let has = self.uses(feature, span);
        self.out.extend((!has).then(|| self.dialect.lacking(feature, error())));
        has
    }

    /// Takes what the layout names out of a body, and gives back the rest.
    pub(super) fn split(&mut self, body: &Body, layout: &Layout) -> (Content, Body) {
        let layout = &layout.in_dialect(self.dialect);
        for name in body.attributes.iter().map(|it| &it.name).chain(body.blocks.iter().map(|it| &it.kind)) {
            layout.feature(&name.text).into_iter().for_each(|feature| self.features.add(feature, name.span));
        }
        let mut content = Content::default();
        let mut rest = emptied(body);
        for attribute in &body.attributes {
            let name = attribute.name.text.as_str();
            if layout.is_argument(name) {
                match content.get(name) {
                    Some(first) => self.out.push(set_twice(attribute, first.name.span)),
                    None => content.attributes.push(attribute.clone()),
                }
            } else if let Some(labels) = layout.labels(name).filter(|_| body.json) {
                content.blocks.extend(syntax::json_blocks(attribute, labels.len(), &mut self.out));
            } else {
                rest.attributes.push(attribute.clone());
            }
        }
        for block in &body.blocks {
            match layout.labels(&block.kind.text) {
                Some(labels) if shape::check_labels(block, labels, &mut self.out) => content.blocks.push(block.clone()),
                Some(_) => {}
                None => rest.blocks.push(block.clone()),
            }
        }
        for name in layout.required.iter().filter(|name| content.get(name).is_none()) {
            self.out.extend(shape::missing_argument(name, body, layout.place));
        }
        (content, rest)
    }

    /// Reads a body that may hold nothing but what the layout names.
    pub(in crate::config) fn content(&mut self, body: &Body, layout: &Layout) -> Content {
        let (content, rest) = self.split(body, layout);
        let layout = &layout.in_dialect(self.dialect);
        for attribute in &rest.attributes {
            let error = shape::unsupported_argument(attribute, body, layout, layout.place, self.sources);
            self.unsupported(error, layout.lacks(&attribute.name.text));
        }
        for block in &rest.blocks {
            let error = match block.labels.first().filter(|_| block.kind.text == "dynamic") {
                Some(label) if layout.labels(&label.text).is_some() => {
                    Diagnostic::error(DecodeCode::DynamicMetaBlock, block.kind.span)
                        .detail(format!(
                            "`{}` blocks are read before anything is evaluated, so `dynamic` cannot make them.",
                            label.text
                        ))
                        .help(format!("write out each `{}` block", label.text))
                }
                _ => shape::unsupported_block(block, body, layout, layout.place, self.sources),
            };
            self.unsupported(error, layout.lacks(&block.kind.text));
        }
        content
    }

    /// Reports a name that a layout does not have, in any release or for lack of a feature.
    fn unsupported(&mut self, error: Diagnostic, lacking: Option<Feature>) {
        self.out.push(match lacking {
            Some(feature @ Feature::Actions) if self.dialect.does(Behaviour::SkipsActions) => {
                let skipped = Diagnostic::warning(error.0.code, error.0.span).summary("This block does nothing");
                self.dialect.lacking(feature, skipped)
            }
            Some(feature) => self.dialect.lacking(feature, error),
            None => error,
        });
    }

    /// Reports a required argument, unless the block that this one overrides may have it.
    pub(super) fn require(&mut self, name: &str, content: &Content, body: &Body, layout: &Layout) {
        if !self.overriding && content.get(name).is_none() {
            self.out.extend(shape::missing_argument(name, body, layout.place));
        }
    }

    /// The same where other arguments cannot be checked without this one, so that nothing else would show a slip.
    pub(super) fn require_or_respell(&mut self, name: &str, content: &Content, body: &Body, layout: &Layout) {
        if !self.overriding && content.get(name).is_none() {
            let slip = body.attributes.iter().map(|it| &it.name).find(|it| closest(&it.text, [name]).is_some());
            let fix = slip.map(|slip| {
                Fix::guess(format!("write `{name}` for `{}`", slip.text)).rename(slip.span, slip.text.as_str(), name)
            });
            self.out.extend(shape::missing_argument(name, body, layout.place).map(|error| error.fix(fix)));
        }
    }

    /// Reads a body that holds arguments of any name, and no block.
    pub(in crate::config) fn arguments(&mut self, body: &Body, place: &str) -> Vec<Attribute> {
        for block in &body.blocks {
            let kind = &block.kind.text;
            let fix = block.labels.is_empty().then(|| {
                let edits = rewrite::as_argument(kind, body, &Type::Any, Absent::Stays, self.sources);
                rewrite::fix(format!("to give it an object, add an `=`:\n{kind} = {{"), edits)
            });
            self.out.push(
                Diagnostic::error(DecodeCode::ArgumentAsBlock, block.kind.span)
                    .summary(format!("Unexpected {kind:?} block"))
                    .detail(format!("There can be only arguments in {place}, and no blocks."))
                    .subject(SubjectKind::Block, kind)
                    .fix(fix),
            );
        }
        if !body.json {
            return body.attributes.clone();
        }
        let mut seen = FxHashMap::default();
        let is_first = |attribute: &&Attribute| {
            let first = *seen.entry(attribute.name.text.clone()).or_insert(attribute.name.span);
            if first != attribute.name.span {
                self.out.push(set_twice(attribute, first).summary("Duplicate attribute definition"));
            }
            first == attribute.name.span
        };
        body.attributes.iter().filter(is_first).cloned().collect()
    }

    /// The first block of a kind that may appear once; the others are reported.
    pub(super) fn single<'c>(&mut self, content: &'c Content, kind: &'static str) -> Option<&'c Block> {
        let mut blocks = content.all(kind);
        let first = blocks.next()?;
        for block in blocks {
            let called = if kind == "_" { "escaping" } else { kind };
            self.out.push(
                Diagnostic::error(ConfigCode::DuplicateBlock, block.header)
                    .summary(format!("Duplicate {called} block"))
                    .detail(format!("There can be only one `{kind}` block here."))
                    .related(first.header, "the first one")
                    .help("move what this block holds into the first"),
            );
        }
        Some(first)
    }

    /// Adds to `body` what the `_` block holds, which is where names that are otherwise meta-arguments go.
    pub(super) fn unescape(&mut self, content: &Content, body: &mut Body) {
        let Some(escape) = self.single(content, "_") else { return };
        let outer: FxHashMap<Text, Span> =
            body.attributes.iter().map(|attribute| (attribute.name.text.clone(), attribute.name.span)).collect();
        for attribute in &escape.body.attributes {
            match outer.get(&attribute.name.text) {
                Some(&first) if !body.json => self.out.push(set_twice(attribute, first)),
                _ => body.attributes.push(attribute.clone()),
            }
        }
        body.blocks.extend(escape.body.blocks.iter().cloned());
        body.damaged |= escape.body.damaged;
    }

    /// Reports the nested blocks of these kinds, which Terraform keeps for itself inside an `owner` block.
    pub(super) fn reserved_blocks(&mut self, content: &Content, kinds: &[&str], owner: &str) {
        for block in content.blocks.iter().filter(|block| kinds.contains(&block.kind.text.as_str())) {
            let kind = &block.kind.text;
            let help = match kind.as_str() {
                "locals" => "move it to the top level of the file".into(),
                "provider" => "configure the provider at the top level, and pass it with `providers = { ... }`".into(),
                _ => format!("remove it: only resources and data sources have a `{kind}` block"),
            };
            self.out.push(reserved_block(block, owner).help(help));
        }
    }

    /// Whether a label can be written in a reference. Reports it under this headline if not.
    pub(super) fn check_name(&mut self, name: &Name, summary: &'static str) -> bool {
        let valid = syntax::is_identifier(&name.text);
        if !valid {
            let keep = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
            let mended: String = name.text.chars().map(keep).collect();
            let mended = [format!("_{mended}"), mended].into_iter().rfind(|name| syntax::is_identifier(name));
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidName, name.span)
                    .summary(summary)
                    .detail("A name is made of letters, digits, `_` and `-`, and cannot start with a digit or `-`.")
                    .maybe_help(mended.filter(|_| !name.text.is_empty()).map(|name| format!("`{name}` would do"))),
            );
        }
        valid
    }

    /// The value of an argument that must be a constant of a primitive type, and not null.
    fn constant(&mut self, attribute: &Attribute, ty: &Type) -> Option<Value> {
        let reported = self.out.len();
        let value = eval::constant(&attribute.value, &mut self.out);
        let name = &attribute.name.text;
        let detail = match convert(&value, ty) {
            Ok(value) if value.is_known() && !value.is_null() => return Some(value),
            _ if value.is_known() => format!("`{name}` must be {}, and this is {}.", ty.described(), value.described()),
            _ if self.out.len() == reported => return None,
            _ => format!("`{name}` is read before anything is evaluated, so it must be a literal {ty}."),
        };
        let help = (*ty == Type::Bool).then(|| "write `true` or `false`".into());
        self.out.push(
            Diagnostic::error(ConfigCode::ConstantRequired, attribute.value.span).detail(detail).maybe_help(help),
        );
        None
    }

    pub(super) fn flag(&mut self, content: &Content, name: &str) -> Option<bool> {
        self.constant(content.get(name)?, &Type::Bool)?.as_bool()
    }

    pub(in crate::config) fn text(&mut self, content: &Content, name: &str) -> Option<Text> {
        self.constant(content.get(name)?, &Type::String)?.as_text().cloned()
    }
}

pub(super) fn reserved_block(Block { kind, .. }: &Block, owner: &str) -> Diagnostic {
    Diagnostic::error(ConfigCode::ReservedName, kind.span)
        .summary(format!("Reserved block type name in {owner} block"))
        .detail(format!("`{}` has no meaning inside `{owner}` blocks, and Terraform reserves the name.", kind.text))
}

/// A body in the same place that holds nothing.
pub(super) fn emptied(body: &Body) -> Body {
    Body { json: body.json, damaged: body.damaged, ..Body::empty(body.anchor) }
}

fn set_twice(attribute: &Attribute, first: Span) -> Diagnostic {
    Diagnostic::error(ConfigCode::DuplicateArgument, attribute.name.span)
        .detail(format!("`{}` can be set only once.", attribute.name.text))
        .related(first, "first set here")
}
