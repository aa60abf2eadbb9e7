//! The thing that a diagnostic is about, for programs that act on it.

/// The thing that a diagnostic is about: the argument that is missing, the variable that is not declared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[non_exhaustive]
pub struct Subject {
    pub kind: SubjectKind,
    pub name: String,
}

/// What the name of a [`Subject`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SubjectKind {
    /// An argument of a block, or an input of a module.
    Argument,
    /// A type of block.
    Block,
    /// An address, as a reference spells it: `var.region`, `data.aws_ami.web`, `count.index`.
    Reference,
    /// An attribute or key of a value.
    Attribute,
    /// An output of a called module.
    Output,
    Function,
    /// A type of resource, data source, ephemeral resource or action.
    ResourceType,
    /// A provider's source address.
    Provider,
    /// A path that was given to a function; empty if it may be a secret.
    File,
    /// An argument that a plan must know, and that is known only after apply.
    UnknownArgument,
    /// An argument that may not be sensitive, and is.
    SensitiveArgument,
}
