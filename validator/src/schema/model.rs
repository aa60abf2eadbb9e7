//! The decoded shape of one block, and of a provider function.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::rules::TypeRules;
use crate::source::Text;
use crate::value::{Field, Type};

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
    /// Only the outermost block of a type has them, for all that it holds.
    pub rules: Option<TypeRules>,
}

impl BlockSchema {
    pub(crate) fn new(attributes: BTreeMap<Text, AttributeSchema>, blocks: BTreeMap<Text, NestedBlock>) -> Self {
        let of_attributes = attributes.iter().map(|(name, attribute)| (name.clone(), attribute.ty.without_optional()));
        let of_blocks = blocks.iter().map(|(name, nested)| (name.clone(), nested.ty()));
        let ty = Type::object(of_attributes.chain(of_blocks));
        Self { attributes, blocks, deprecated: false, ty, rules: None }
    }

    /// Whether this is the schema of a resource built on the older SDK, which gives each an optional `id`.
    pub(crate) fn is_of_older_sdk(&self) -> bool {
        self.attributes.get("id").is_some_and(|id| id.optional && id.computed)
    }
}

#[derive(Debug)]
pub(crate) struct AttributeSchema {
    /// What a given value is converted to. For a nested type, the attributes that are not required are optional in it.
    pub ty: Type,
    pub nested: Option<NestedType>,
    pub required: bool,
    pub optional: bool,
    pub computed: bool,
    /// Terraform marks such a value only from the plan on.
    pub sensitive: bool,
    pub deprecated: bool,
    pub write_only: bool,
}

impl AttributeSchema {
    /// Whether it, or an attribute inside it, is sensitive.
    pub(crate) fn holds_secret(&self) -> bool {
        self.sensitive || self.nested.iter().flat_map(|nested| nested.attributes.values()).any(Self::holds_secret)
    }
}

/// An attribute whose own attributes have schemas.
#[derive(Debug)]
pub(crate) struct NestedType {
    pub nesting: Nesting,
    pub attributes: BTreeMap<Text, AttributeSchema>,
}

impl NestedType {
    /// What a given value is converted to.
    pub(super) fn ty(&self) -> Type {
        let fields = self.attributes.iter().map(|(name, attribute)| Field {
            name: name.clone(),
            ty: attribute.ty.clone(),
            optional: !attribute.required,
        });
        self.nesting.around(Type::object_of(fields))
    }
}

#[derive(Debug)]
pub(crate) struct NestedBlock {
    pub nesting: Nesting,
    pub min_items: usize,
    /// Zero means no limit.
    pub max_items: usize,
    /// Shared, since large schemas repeat the same block thousands of times.
    pub block: Arc<BlockSchema>,
}

impl NestedBlock {
    /// The type of all these blocks together. Blocks that may differ in type make a tuple or an object, of any shape.
    pub(crate) fn ty(&self) -> Type {
        match self.nesting {
            Nesting::List | Nesting::Map if self.block.ty.has_any() => Type::Any,
            nesting => nesting.around(self.block.ty.clone()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Nesting {
    Single,
    Group,
    List,
    Set,
    Map,
}

impl Nesting {
    fn around(self, one: Type) -> Type {
        match self {
            Self::Single | Self::Group => one,
            Self::List => Type::list(one),
            Self::Set => Type::set(one),
            Self::Map => Type::map(one),
        }
    }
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
