//! Expands `dynamic` blocks.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::decoded::{Decoded, DecodedBlock};
use super::nested::Tally;
use super::view::{View, blocks_from_json};
use super::{Decoder, Reach, advice, iterator};
use crate::config::shape::{self, Shape, generated};
use crate::diagnostic::{DecodeCode, Diagnostic, Diagnostics, SubjectKind};
use crate::dialect::Feature;
use crate::eval::{Reference, Target, references, static_list};
use crate::schema::Mode;
use crate::source::{Sources, Text};
use crate::syntax::{Block, Body, Expr};
use crate::value::{Marks, Type, Value, convert};

/// A `dynamic` block, taken apart.
pub(super) struct Dynamic {
    pub for_each: Arc<Expr>,
    pub iterator: Text,
    pub label: Option<Arc<Expr>>,
    pub content: Arc<Body>,
}

/// What a `dynamic` block may hold. `labels` is there only for blocks that have labels.
struct DynamicShape {
    labelled: bool,
}

impl Shape for DynamicShape {
    fn is_argument(&self, name: &str) -> bool {
        self.argument_names().contains(&name)
    }

    fn labels(&self, block: &str) -> Option<&[&str]> {
        (block == "content").then_some(&[])
    }

    fn argument_names(&self) -> Vec<&str> {
        ["for_each", "iterator"].into_iter().chain(self.labelled.then_some("labels")).collect()
    }

    fn block_names(&self) -> Vec<&str> {
        vec!["content"]
    }
}

impl Dynamic {
    /// Gives what it can even after an error, so that the content is still checked.
    pub(super) fn read(block: &Block, labelled: bool, sources: &Sources, out: &mut Diagnostics) -> Option<Self> {
        const PLACE: &str = "a `dynamic` block";
        let allowed = DynamicShape { labelled };
        let body = blocks_from_json(&block.body, |name| (name == "content").then_some(0), out);
        let belongs_inside = || "what the generated blocks should hold goes inside `content { ... }`";
        for stray in body.attributes.iter().filter(|attribute| !allowed.is_argument(&attribute.name.text)) {
            let error = shape::unsupported_argument(stray, &body, &allowed, PLACE, sources);
            out.push(if error.0.help.is_some() { error } else { error.help(belongs_inside()) });
        }
        let mut contents = Vec::new();
        for inner in &body.blocks {
            if inner.kind.text == "content" {
                shape::check_labels(inner, &[], out);
                contents.push(inner);
            } else {
                let error = shape::unsupported_block(inner, &body, &allowed, PLACE, sources);
                out.push(if error.0.help.is_some() { error } else { error.help(belongs_inside()) });
            }
        }
        for name in ["for_each"].into_iter().chain(labelled.then_some("labels")) {
            out.extend(shape::missing_argument(name, &body, PLACE).filter(|_| body.attribute(name).is_none()));
        }
        match contents.as_slice() {
            [] if out.is_empty() && !body.damaged => out.push(
                Diagnostic::error(DecodeCode::DynamicContent, body.anchor)
                    .detail("A `dynamic` block needs a `content` block, which says what each generated block holds.")
                    .help("add `content { ... }`"),
            ),
            [_, second, ..] => out.push(
                Diagnostic::error(DecodeCode::DynamicContent, second.header)
                    .summary("Extraneous dynamic content block")
                    .detail("A `dynamic` block has one `content` block."),
            ),
            _ => {}
        }
        let named = body.attribute("iterator").and_then(|attribute| iterator::name(&attribute.value, out));
        Some(Self {
            iterator: named.unwrap_or_else(|| generated(block).into()),
            for_each: body.attribute("for_each")?.value.clone(),
            label: body.attribute("labels").filter(|_| labelled).map(|attribute| attribute.value.clone()),
            content: contents.first()?.body.clone(),
        })
    }
}

/// What Terraform has in scope while it expands the `dynamic` blocks of one resource: only what their `for_each`
/// arguments mention. It fails to search inside an attribute that is written as a block.
pub(super) struct Expansion(pub BTreeSet<Target>);

impl Expansion {
    pub(super) fn of(body: &Body, view: &View) -> Self {
        let mut expansion = Self(BTreeSet::new());
        expansion.search(body, view, &mut Vec::new());
        expansion
    }

    fn search(&mut self, body: &Body, view: &View, iterators: &mut Vec<Text>) {
        for block in &body.blocks {
            let name = generated(block);
            let inner = view.child(view.schema.and_then(|schema| Some(&*schema.blocks.get(name)?.block)), name);
            if block.kind.text != "dynamic" {
                if inner.schema.is_some() {
                    self.search(&block.body, &inner, iterators);
                }
                continue;
            }
            let paths = block.body.attribute("for_each").map(|it| references(&it.value)).unwrap_or_default();
            let free = paths.iter().filter(|path| !iterators.contains(&path.root.text));
            self.0.extend(free.filter_map(|path| Reference::parse(path).ok()).map(|reference| reference.target));
            let named = block.body.attribute("iterator").and_then(|it| iterator::name(&it.value, &mut Vec::new()));
            iterators.push(named.unwrap_or_else(|| name.into()));
            for content in block.body.blocks.iter().filter(|_| inner.schema.is_some()) {
                self.search(&content.body, &inner, iterators);
            }
            iterators.pop();
        }
    }
}

impl Decoder<'_> {
    /// `view` is that of the generated blocks, and `around` is the body that holds this one.
    pub(super) fn dynamic(
        &mut self,
        block: &Block,
        around: &Body,
        labels: &[&str],
        view: &View,
        reach: Reach,
        tally: &mut Tally,
    ) {
        let mut errors = Vec::new();
        let labelled =
            if view.schema.is_some() { !labels.is_empty() } else { block.body.attribute("labels").is_some() };
        let dynamic = Dynamic::read(block, labelled, self.site.sources(), &mut errors);
        tally.broken |= !errors.is_empty();
        self.report(errors, reach.shape);
        let Some(dynamic) = dynamic else {
            tally.broken = true;
            return;
        };
        let collection = self.collection(&dynamic, around, view, reach);
        let inside = tally.reach(reach);
        let unseen = Reach { references: false, values: false, ..inside };
        let instance = |(label, body)| DecodedBlock {
            header: block.header,
            generated: true,
            anchor: dynamic.content.anchor,
            label,
            marks: collection.marks(),
            body,
        };
        let Some(entries) = collection.entries() else {
            let any_entry = (!self.site.is_planning()).then(|| {
                self.generate(&dynamic, unknown_entry(&collection.ty()), (Value::ANY, Value::ANY), view, unseen).1
            });
            tally.found.blind_spot = tally.found.blind_spot.max(collection.blind_spot());
            tally.found.blocks.push(instance((None, any_entry.unwrap_or_default())));
            tally.found.open = true;
            return;
        };
        // `validate` has warned of the content that a plan does not get to.
        if entries.is_empty() && !self.site.is_planning() {
            let nothing = (Value::ANY, Value::ANY);
            self.generate(&dynamic, nothing.clone(), nothing, view, Reach { shape: false, ..unseen });
        }
        let errors_before = self.out.len();
        for (at, (key, value)) in entries.into_iter().enumerate() {
            let mut generated = (None, Decoded::default());
            // Later elements would mostly repeat what the first has shown.
            let failed = self.out[errors_before..].iter().any(Diagnostic::is_error);
            if !failed && self.site.budget().spend(8 + view.schema.map_or(0, |it| it.attributes.len()), block.header) {
                let key = if self.site.is_planning() { key.marked(collection.marks()) } else { key };
                let entry = (key, value.marked(collection.marks()));
                let (kept, reach) = (self.out.len(), Reach { repeat: inside.repeat || at > 0, ..inside });
                generated = self.generate(&dynamic, entry.clone(), entry, view, reach);
                let new = self.out.split_off(kept).into_iter().filter(|it| at == 0 || it.is_error());
                self.out.extend(new);
            }
            tally.broken |= labelled && generated.0.is_none();
            tally.found.blocks.push(instance(generated));
        }
    }

    /// The value of `for_each`: unknown if it is not fit to be one.
    fn collection(&mut self, dynamic: &Dynamic, around: &Body, view: &View, reach: Reach) -> Value {
        let expr = &dynamic.for_each;
        if !reach.repeat {
            let mut errors = self.site.reference_mistakes(expr);
            let hidden = view.parent.is_some_and(|parent| parent.in_attribute);
            if hidden && errors.is_empty() {
                errors.extend(self.unseen_reference(dynamic, around, view));
            }
            self.report(errors, !hidden || reach.shape);
        }
        let mut errors = Vec::new();
        let value = iterable(self.site.evaluate(expr, &self.iterators, &mut errors).unless_open(), expr, &mut errors);
        if value.marks().has(Marks::SENSITIVE) {
            let error = Diagnostic::error(DecodeCode::DynamicForEach, expr.span);
            self.report(self.site.needs(Feature::SensitiveDynamic, error), reach.shape);
        }
        if self.site.is_planning() {
            let errors: Vec<_> =
                errors.into_iter().map(|it| self.site.with_values(it, expr, &self.iterators)).collect();
            self.report(errors, reach.shape);
        } else if !errors.is_empty() {
            let mut seen = Vec::new();
            iterable(self.site.evaluate(expr, &self.vague_iterators, &mut seen), expr, &mut seen);
            if seen.is_empty() { self.report(errors, false) } else { self.report(seen, reach.shape) }
        }
        value
    }

    /// Decodes one generated block. Gives its label and its body.
    fn generate(
        &mut self,
        dynamic: &Dynamic,
        entry: Entry,
        vague: Entry,
        view: &View,
        reach: Reach,
    ) -> (Option<Text>, Decoded) {
        let binding = |(key, value): Entry| {
            (dynamic.iterator.clone(), Value::object([("key".into(), key), ("value".into(), value)].into()))
        };
        self.iterators.push(binding(entry));
        self.vague_iterators.push(binding(vague));
        let label = dynamic.label.as_ref().and_then(|labels| self.label(labels, reach));
        let body = self.body(&dynamic.content, view, reach);
        self.iterators.pop();
        self.vague_iterators.pop();
        (label, body)
    }

    fn label(&mut self, labels: &Expr, reach: Reach) -> Option<Text> {
        let error = |summary, span| Diagnostic::error(DecodeCode::BlockLabels, span).summary(summary);
        let one = "`labels` must be a list that is written out, with one label in it.";
        let failure = match static_list(labels) {
            None => error("Invalid expression", labels.span).detail(one),
            Some([]) => error("Insufficient dynamic block labels", labels.span).detail(one),
            Some([_, extra, ..]) => error("Extraneous dynamic block label", extra.span).detail(one),
            Some([label]) => match convert(&self.value(label, reach), &Type::String) {
                Ok(value) if !value.is_null() => return value.as_text().cloned(),
                _ => error("Invalid dynamic block label", label.span).detail("A label must be a string."),
            },
        };
        self.report([failure], reach.shape);
        None
    }

    pub(super) fn unsupported_dynamic(&self, block: &Block, around: &Body, view: &View) -> Diagnostic {
        let (name, span, sources) = (generated(block), block.labels[0].span, self.site.sources());
        let top_of_resource = view.parent.is_none() && self.owner.mode.is_some_and(|mode| mode != Mode::Action);
        if let Some(alternative) = advice::meta_block_alternative(name).filter(|_| top_of_resource) {
            return Diagnostic::error(DecodeCode::DynamicMetaBlock, span)
                .cause(format!("`dynamic` cannot generate `{name}` blocks"))
                .detail(format!("Terraform reads `{name}` blocks before it evaluates anything, so their number cannot depend on a value."))
.subject(SubjectKind::Block, name).help(alternative);
        }
        if view.is_argument(name) {
            let rewrite = Dynamic::read(block, false, sources, &mut Vec::new()).map(|dynamic| {
                advice::dynamic_as_argument(name, &dynamic, around, view.attribute(name).map(|it| &it.ty), sources)
            });
            return Diagnostic::error(DecodeCode::ArgumentAsBlock, span)
                .detail(format!("`{name}` is an argument of {}, and `dynamic` generates only blocks.", view.place()))
                .subject(SubjectKind::Block, name)
                .fix(rewrite);
        }
        Diagnostic::error(DecodeCode::UnsupportedBlock, span)
            .detail(format!("{} has no `{name}` block.", view.place()))
            .subject(SubjectKind::Block, name)
            .help(advice::blocks_on_offer(view))
            .suggest(name, view.block_names())
            .maybe_help(advice::misplaced(name, view))
    }
}

/// The key and the value of an iterator.
type Entry = (Value, Value);

fn unknown_entry(collection: &Type) -> Entry {
    let value = Value::unknown(collection.element().cloned().unwrap_or(Type::Any));
    match collection {
        Type::List(_) | Type::Tuple(_) => (Value::unknown(Type::Number), value),
        Type::Map(_) | Type::Object(_) => (Value::unknown(Type::String), value),
        _ => (value.clone(), value),
    }
}

fn iterable(value: Value, expr: &Expr, out: &mut Diagnostics) -> Value {
    if !value.is_null() && !value.ty().is_primitive() {
        return value;
    }
    let help = match value.ty() {
        Type::Bool => "for one block or none, write `for_each = condition ? [1] : []`",
        _ if value.is_null() => "use an empty collection, `[]`, for no blocks",
        _ => "for one block, put the value in brackets",
    };
    out.push(
        Diagnostic::error(DecodeCode::DynamicForEach, expr.span)
            .detail(format!("`for_each` needs a collection, and this is {}.", value.described()))
            .help(help),
    );
    Value::ANY
}
