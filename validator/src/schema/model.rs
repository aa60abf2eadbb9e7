//! The decoded shape of one block, and of a provider function.

use std::collections::BTreeMap;

use crate::source::Text;
use crate::value::Type;

/// Which of a provider's tables a type name is looked up in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mode {
    Managed,
    Data,
    Ephemeral,
    Action,
}

#[derive(Debug)]
pub(crate) struct BlockSchema {
    pub attributes: BTreeMap<Text, AttributeSchema>,
    pub blocks: BTreeMap<Text, NestedBlock>,
    pub deprecated: bool,
    /// The object type that a reference to such a block has. No attribute in it is optional.
    pub ty: Type,
}

#[derive(Debug)]
pub(crate) struct AttributeSchema {
    /// What a given value is converted to. For a nested type, the attributes that are not required are optional in it.
    pub ty: Type,
    pub nested: Option<NestedType>,
    pub required: bool,
    pub optional: bool,
    pub computed: bool,
    pub sensitive: bool,
    pub deprecated: bool,
    pub write_only: bool,
}

/// An attribute whose own attributes have schemas.
#[derive(Debug)]
pub(crate) struct NestedType {
    pub nesting: Nesting,
    pub attributes: BTreeMap<Text, AttributeSchema>,
}

#[derive(Debug)]
pub(crate) struct NestedBlock {
    pub nesting: Nesting,
    pub min_items: usize,
    /// Zero means no limit.
    pub max_items: usize,
    pub block: BlockSchema,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nesting {
    Single,
    Group,
    List,
    Set,
    Map,
}

#[derive(Debug)]
pub(crate) struct FunctionSchema {
    pub parameters: Vec<ParameterSchema>,
    pub variadic: Option<ParameterSchema>,
    pub returns: Type,
}

#[derive(Debug)]
pub(crate) struct ParameterSchema {
    pub name: Text,
    pub ty: Type,
    pub nullable: bool,
}
