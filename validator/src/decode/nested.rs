//! Nested blocks: which are allowed, and how many.

use std::collections::{BTreeMap, BTreeSet};

use super::decoded::{DecodedBlock, DecodedBlocks};
use super::view::{View, element_schema};
use super::{Decoder, Reach, advice, argument};
use crate::config::shape::{self, Shape, generated};
use crate::diagnostic::{DecodeCode, Diagnostic, SubjectKind};
use crate::schema::{NestedBlock, Nesting};
use crate::syntax::{Block, Body};
use crate::value::Type;

/// The blocks of one type in one body, while they are decoded.
#[derive(Default)]
pub(super) struct Tally {
    pub found: DecodedBlocks,
    /// One of them could not be read, so their number means nothing.
    pub broken: bool,
}

impl Tally {
    /// How far Terraform looks into the next block.
    pub(super) fn reach(&self, outer: Reach) -> Reach {
        Reach { values: outer.values && !self.found.open, shape: outer.shape && !self.found.open, ..outer }
    }
}

impl Decoder<'_> {
    pub(super) fn nested_blocks(&mut self, body: &Body, view: &View, reach: Reach) -> Vec<DecodedBlocks> {
        let mut by_type: BTreeMap<&str, Vec<&Block>> = BTreeMap::new();
        for block in &body.blocks {
            let mut errors = Vec::new();
            if block.kind.text != "dynamic" || shape::check_labels(block, &["type"], &mut errors) {
                by_type.entry(generated(block)).or_default().push(block);
            }
            self.report(errors, reach.shape);
        }
        let decoded =
            by_type.iter().filter_map(|(name, blocks)| self.blocks_of_type(name, blocks, body, view, reach)).collect();
        for (name, nested) in view.schema.into_iter().flat_map(|schema| &schema.blocks) {
            if !by_type.contains_key(name.as_str()) {
                self.check_number(name, nested, &Tally::default(), body, reach);
            }
        }
        decoded
    }

    fn blocks_of_type(
        &mut self,
        name: &str,
        blocks: &[&Block],
        body: &Body,
        view: &View,
        reach: Reach,
    ) -> Option<DecodedBlocks> {
        let nested = view.schema.and_then(|schema| schema.blocks.get(name));
        let as_blocks = view.attribute_as_block(name).filter(|_| body.attribute(name).is_none()).map(element_schema);
        let schema = nested.map(|nested| &*nested.block).or(as_blocks.as_ref());
        if view.schema.is_some() && schema.is_none() {
            let errors: Vec<_> = blocks.iter().map(|block| self.unsupported(block, body, view)).collect();
            self.report(errors, reach.shape);
            return None;
        }
        let inner = view.child(schema, name);
        let labels = view.labels(name).unwrap_or_default();
        let first_by_provider = self.by_provider.len();
        let mut tally = Tally::default();
        tally.found.name = name.into();
        tally.found.is_set = nested.is_some_and(|nested| nested.nesting == Nesting::Set)
            || view.attribute(name).is_some_and(|attribute| matches!(attribute.ty, Type::Set(_)));
        for block in blocks {
            if block.kind.text == "dynamic" {
                self.dynamic(block, body, labels, &inner, reach, &mut tally);
            } else {
                self.written_out(block, labels, &inner, reach, &mut tally);
            }
        }
        let (attribute, header) = (view.attribute(name), blocks[0].header);
        if !tally.found.blocks.is_empty() && !tally.found.open {
            if schema.is_some_and(|schema| schema.deprecated) || attribute.is_some_and(|it| it.deprecated) {
                self.out.push(argument::deprecated(name, header));
            }
            if attribute.is_some_and(|it| !it.required && !it.optional) {
                self.by_provider.push(self.computed_only(name, header).latent_unless(reach.values));
            }
        }
        if let Some(nested) = nested {
            self.check_number(name, nested, &tally, body, reach);
        }
        // A provider sees nothing of an unknown list of blocks; the older SDK skips one with any unknown inside.
        if tally.found.open || self.older_sdk && !tally.found.is_wholly_known() {
            let unseen = self.by_provider.split_off(first_by_provider);
            self.report(unseen, false);
        }
        Some(tally.found)
    }

    fn written_out(&mut self, block: &Block, labels: &[&str], view: &View, reach: Reach, tally: &mut Tally) {
        let mut errors = Vec::new();
        tally.broken |= view.schema.is_some() && !shape::check_labels(block, labels, &mut errors);
        self.report(errors, reach.shape);
        let body = self.body(&block.body, view, tally.reach(reach));
        let label = block.labels.first().map(|label| label.text.clone());
        tally.found.blocks.push(DecodedBlock {
            header: block.header,
            generated: false,
            anchor: block.body.anchor,
            label,
            marks: Default::default(),
            body,
        });
    }

    fn unsupported(&self, block: &Block, body: &Body, view: &View) -> Diagnostic {
        let name = generated(block);
        if block.kind.text == "dynamic" {
            return self.unsupported_dynamic(block, body, view);
        }
        let error = shape::unsupported_block(block, body, view, &view.place(), self.site.sources());
        match body.attribute(name).filter(|_| view.attribute_as_block(name).is_some()) {
            Some(argument) => error
                .detail(format!("`{name}` may be written as an argument or as blocks, but not as both."))
                .related(argument.name.span, "written as an argument here")
                .help("keep one of the two forms"),
            None => error.fix(advice::misplaced_block(block, view, self.owner)),
        }
    }

    fn check_number(&mut self, name: &str, nested: &NestedBlock, tally: &Tally, body: &Body, reach: Reach) {
        let (count, min, max) = (tally.found.blocks.len(), nested.min_items, nested.max_items);
        let duplicate = |block: &DecodedBlock, detail: String| {
            Diagnostic::error(DecodeCode::TooManyBlocks, block.header)
                .summary(format!("Duplicate {name} block"))
                .detail(detail)
        };
        let too_few = |summary: String| {
            let least = if min == 1 { format!("one `{name}` block") } else { format!("{min} `{name}` blocks") };
            Diagnostic::error(DecodeCode::TooFewBlocks, body.anchor)
                .summary(summary)
                .detail(format!("At least {least} must be given."))
                .subject(SubjectKind::Block, name)
                .help(advice::skeleton(name, &nested.block))
        };
        let missing = count < min && !body.damaged;
        let (error, seen) = match nested.nesting {
            _ if tally.broken => return,
            Nesting::Single | Nesting::Group if count > 1 => {
                (duplicate(&tally.found.blocks[1], format!("Only one `{name}` block may be given.")), reach.shape)
            }
            Nesting::Single if missing => (too_few(format!("Missing {name} block")), reach.shape),
            Nesting::Group if count == 0 => {
                let empty = Body { json: body.json, damaged: body.damaged, ..Body::empty(body.anchor) };
                self.body(&empty, &View::top(Some(&nested.block), name), reach);
                return;
            }
            Nesting::Single | Nesting::Group => return,
            _ if tally.found.open => return,
            Nesting::Map => {
                let mut keys = BTreeSet::new();
                let Some(second) = tally.found.blocks.iter().find(|block| !keys.insert(&block.label)) else { return };
                (duplicate(second, format!("Each `{name}` block needs a label of its own.")), reach.values)
            }
            _ if missing => (too_few(format!("Insufficient {name} blocks")), reach.shape),
            _ if max > 0 && count > max => {
                let error = Diagnostic::error(DecodeCode::TooManyBlocks, tally.found.blocks[max].anchor)
                    .summary(format!("Too many {name} blocks"))
                    .detail(format!("There are {count} `{name}` blocks here, and the most allowed is {max}."));
                (error, reach.values)
            }
            _ => return,
        };
        self.report([error], seen);
    }
}
