//! The values that a body gives, each with its place.

use crate::source::{Span, Text};
use crate::value::Value;

/// One body, with its `dynamic` blocks expanded. It holds only what is written, and nothing that its schema refuses.
#[derive(Debug, Default)]
pub(crate) struct Decoded {
    pub arguments: Vec<DecodedArgument>,
    /// By type, in the order of their names.
    pub blocks: Vec<DecodedBlocks>,
}

#[derive(Debug)]
pub(crate) struct DecodedArgument {
    pub name: Text,
    /// Converted to the type in the schema; unknown after an error.
    pub value: Value,
    /// Of the expression.
    pub span: Span,
}

/// The blocks of one type.
#[derive(Debug, Default)]
pub(crate) struct DecodedBlocks {
    pub blocks: Vec<DecodedBlock>,
    /// A `dynamic` block gives an unknown number of them. Terraform then decodes none of those after it.
    pub open: bool,
}

#[derive(Debug)]
pub(crate) struct DecodedBlock {
    pub header: Span,
    /// Where a missing argument is reported.
    pub anchor: Span,
    pub label: Option<Text>,
    pub body: Decoded,
}

impl Decoded {
    pub(crate) fn argument(&self, name: &str) -> Option<&DecodedArgument> {
        self.arguments.iter().find(|argument| argument.name == name)
    }

    fn is_wholly_known(&self) -> bool {
        self.arguments.iter().all(|argument| argument.value.is_wholly_known())
            && self.blocks.iter().all(DecodedBlocks::is_wholly_known)
    }
}

impl DecodedBlocks {
    pub(crate) fn is_wholly_known(&self) -> bool {
        !self.open && self.blocks.iter().all(|block| block.body.is_wholly_known())
    }
}
