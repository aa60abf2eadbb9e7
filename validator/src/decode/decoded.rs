//! The values that a body gives, each with its place.

use std::sync::Arc;

use crate::source::{Span, Text};
use crate::syntax::Expr;
use crate::value::{BlindSpot, Marks, Value};

/// One body, with its `dynamic` blocks expanded. It holds only what is written, and nothing that its schema refuses.
#[derive(Debug, Default)]
pub(crate) struct Decoded {
    pub arguments: Vec<DecodedArgument>,
    /// By type, in the order of their names.
    pub blocks: Vec<DecodedBlocks>,
    /// All of it was read, so what is not here is not set.
    pub is_whole: bool,
}

#[derive(Debug)]
pub(crate) struct DecodedArgument {
    pub name: Text,
    /// Converted to the type in the schema; unknown after an error.
    pub value: Value,
    pub expr: Arc<Expr>,
    /// The schema calls it, or a part of it, sensitive.
    pub holds_secret: bool,
}

/// The blocks of one type.
#[derive(Debug, Default)]
pub(crate) struct DecodedBlocks {
    pub name: Text,
    pub blocks: Vec<DecodedBlock>,
    /// They form a set, so the path in a provider's error cannot lead into one of them.
    pub is_set: bool,
    /// A `dynamic` block gives an unknown number of them. Terraform then decodes none of those after it.
    pub open: bool,
    /// Why that number is unknown, if Terraform would know it.
    pub blind_spot: Option<BlindSpot>,
}

#[derive(Debug)]
pub(crate) struct DecodedBlock {
    pub header: Span,
    /// It comes from a `dynamic` block.
    pub generated: bool,
    /// Where a missing argument is reported.
    pub anchor: Span,
    pub label: Option<Text>,
    /// Of the `for_each` that generated it.
    pub marks: Marks,
    pub body: Decoded,
}

impl Decoded {
    pub(crate) fn argument(&self, name: &str) -> Option<&DecodedArgument> {
        self.arguments.iter().find(|argument| argument.name == name)
    }

    pub(crate) fn blocks_of(&self, name: &str) -> Option<&DecodedBlocks> {
        self.blocks.iter().find(|blocks| blocks.name == name)
    }

    /// Whether anything in it is unknown to Terraform too.
    pub(crate) fn waits_for_apply(&self) -> bool {
        let waits = |it: &DecodedBlocks| {
            it.open && it.blind_spot.is_none() || it.blocks.iter().any(|block| block.body.waits_for_apply())
        };
        self.arguments.iter().any(|argument| argument.value.waits_for_apply()) || self.blocks.iter().any(waits)
    }

    pub(crate) fn is_wholly_known(&self) -> bool {
        self.arguments.iter().all(|argument| argument.value.is_wholly_known())
            && self.blocks.iter().all(DecodedBlocks::is_wholly_known)
    }
}

impl DecodedBlocks {
    pub(crate) fn is_wholly_known(&self) -> bool {
        !self.open && self.blocks.iter().all(|block| block.body.is_wholly_known())
    }
}
