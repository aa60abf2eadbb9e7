//! What a module declares, with override files already merged in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::diagnostic::Diagnostics;
use crate::schema::Mode;
use crate::source::{Span, Text};
use crate::syntax::{Attribute, Block, Body, Expr, Name};
use crate::value::{Type, Value};

/// The configuration files of one folder. It does not depend on who calls it.
#[derive(Debug, Default)]
pub(crate) struct Module {
    pub folder: String,
    pub variables: BTreeMap<Text, Variable>,
    pub locals: BTreeMap<Text, Attribute>,
    pub outputs: BTreeMap<Text, Output>,
    /// Resources, data sources (those in `check` blocks too), ephemeral resources and actions.
    pub resources: BTreeMap<ResourceAddress, Resource>,
    pub calls: BTreeMap<Text, ModuleCall>,
    pub providers: Vec<ProviderConfig>,
    pub checks: BTreeMap<Text, Check>,
    pub imports: Vec<Import>,
    pub removed: Vec<Removed>,
    /// Addresses (`var.a`, `local.b`, `aws_vpc.c`, `data.d.e`, `module.f`, `output.g`) whose declaration was lost
    /// to an error that has been reported. A reference to one is not a second mistake.
    pub lost: BTreeSet<Text>,
    /// Declarations were lost whose names are not known, so no name may be reported as undeclared.
    pub damaged: bool,
    /// What was wrong in these files.
    pub diagnostics: Diagnostics,
}

#[derive(Debug)]
pub(crate) struct Variable {
    pub name: Name,
    pub header: Span,
    pub constraint: Constraint,
    /// Already converted to the type. A variable without one is required.
    pub default: Option<Value>,
    pub nullable: bool,
    pub sensitive: bool,
    pub ephemeral: bool,
    pub deprecated: Option<Text>,
    pub validations: Vec<Condition>,
}

/// A type as written in `type = ...`, with the defaults of its optional attributes.
#[derive(Debug)]
pub(crate) struct Constraint {
    pub ty: Type,
}

#[derive(Debug)]
pub(crate) struct Output {
    pub name: Name,
    pub header: Span,
    pub value: Option<Arc<Expr>>,
    pub constraint: Option<Constraint>,
    pub sensitive: bool,
    pub ephemeral: bool,
    pub deprecated: Option<Text>,
    pub preconditions: Vec<Condition>,
    pub depends_on: Option<Arc<Expr>>,
}

/// A `validation`, `precondition`, `postcondition` or `assert` block.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub header: Span,
    pub condition: Option<Arc<Expr>>,
    pub error_message: Option<Arc<Expr>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ResourceAddress {
    pub mode: Mode,
    pub kind: Text,
    pub name: Text,
}

/// A block that has both is an error of its own; each is still checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Repetition {
    pub count: Option<Arc<Expr>>,
    pub for_each: Option<Arc<Expr>>,
}

#[derive(Debug)]
pub(crate) struct Resource {
    pub address: ResourceAddress,
    pub header: Span,
    /// The first label.
    pub kind_span: Span,
    /// From the `provider` argument, or implied by the type (and then spanning it).
    pub provider: ProviderRef,
    pub repetition: Repetition,
    /// A list whose items have been checked to be static references; `eval::static_list` gives them.
    pub depends_on: Option<Arc<Expr>>,
    /// What the provider's schema governs: no meta-argument is left, and a `_` block is merged in.
    pub body: Body,
    pub lifecycle: Lifecycle,
    pub connection: Option<Block>,
    pub provisioners: Vec<Provisioner>,
    /// The `check` block that a data source is declared in.
    pub check: Option<Text>,
}

#[derive(Debug, Default)]
pub(crate) struct Lifecycle {
    pub preconditions: Vec<Condition>,
    pub postconditions: Vec<Condition>,
    /// A list of paths into the resource; absent for `all`.
    pub ignore_changes: Option<Arc<Expr>>,
    /// A list of references to resources.
    pub replace_triggered_by: Option<Arc<Expr>>,
    pub action_triggers: Vec<ActionTrigger>,
}

#[derive(Debug)]
pub(crate) struct ActionTrigger {
    pub condition: Option<Arc<Expr>>,
    /// A list of references to actions.
    pub actions: Option<Arc<Expr>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Provisioner {
    pub kind: Name,
    pub header: Span,
    /// Without `when`, `on_failure` and `connection`.
    pub body: Body,
    pub connection: Option<Block>,
}

/// `aws`, or `aws.west`.
#[derive(Clone, Debug)]
pub(crate) struct ProviderRef {
    pub local_name: Text,
    pub alias: Option<Text>,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct ProviderConfig {
    pub name: ProviderRef,
    pub header: Span,
    /// Without `alias` and `version`.
    pub body: Body,
}

#[derive(Debug)]
pub(crate) struct ModuleCall {
    pub name: Name,
    pub header: Span,
    pub repetition: Repetition,
    pub depends_on: Option<Arc<Expr>>,
    /// The input variables: no meta-argument is left.
    pub body: Body,
}

#[derive(Debug)]
pub(crate) struct Check {
    pub header: Span,
    pub asserts: Vec<Condition>,
}

#[derive(Debug)]
pub(crate) struct Import {
    pub header: Span,
    pub to: Option<Arc<Expr>>,
    pub id: Option<Arc<Expr>>,
    pub identity: Option<Arc<Expr>>,
    pub for_each: Option<Arc<Expr>>,
}

#[derive(Debug)]
pub(crate) struct Removed {
    pub header: Span,
    pub connection: Option<Block>,
    pub provisioners: Vec<Provisioner>,
}
