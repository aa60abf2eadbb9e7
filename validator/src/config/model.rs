//! What a module declares, with override files already merged in.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use super::Address;
use super::FirstUses;
use crate::diagnostic::Diagnostics;
use crate::dialect::Dialect;
use crate::eval::{Constraint, Target};
use crate::schema::{Constraints, Mode, ProviderSource};
use crate::source::{Span, Text};
use crate::syntax::{Attribute, Block, Body, Expr, Name};
use crate::value::{Marks, Value, quoted};

/// The configuration files of one folder. It does not depend on who calls it.
#[derive(Debug, Default)]
pub(crate) struct Module {
    pub folder: String,
    pub dialect: Dialect,
    pub variables: BTreeMap<Text, Variable>,
    pub locals: BTreeMap<Text, Attribute>,
    pub outputs: BTreeMap<Text, Output>,
    /// Resources, data sources (those in `check` blocks too), ephemeral resources and actions.
    pub resources: BTreeMap<ResourceAddress, Resource>,
    pub calls: BTreeMap<Text, ModuleCall>,
    pub providers: Vec<ProviderConfig>,
    pub checks: BTreeMap<Text, Check>,
    pub imports: Vec<Import>,
    pub moves: Vec<Move>,
    pub removals: Vec<Removal>,
    /// The entries of `required_providers`, by local name.
    pub requirements: BTreeMap<Text, Requirement>,
    /// Each `required_version` argument.
    pub required_versions: Vec<(Span, Constraints)>,
    /// The features that its blocks use.
    pub features: FirstUses,
    /// Its folder has a `.tofu` file that stands in for no `.tf` file.
    pub needs_tofu_files: bool,
    pub backend: Option<Block>,
    /// It has a `backend` or a `cloud` block.
    pub keeps_state: bool,
    pub encryption: Option<Encryption>,
    /// Addresses (`var.a`, `local.b`, `aws_vpc.c`, `data.d.e`, `module.f`, `output.g`) whose declaration was lost
    /// to an error that has been reported. A reference to one is not a second mistake.
    pub lost: BTreeSet<Text>,
    /// Declarations were lost whose names are not known, so no name may be reported as undeclared.
    pub damaged: bool,
    /// What was wrong in these files.
    pub diagnostics: Diagnostics,
}

impl Module {
    /// The provider that a local name stands for in this module.
    pub(crate) fn provider_source(&self, local_name: &str) -> ProviderSource {
        match self.requirements.get(local_name) {
            Some(requirement) => requirement.source.clone(),
            None => ProviderSource::implied(local_name),
        }
    }

    /// Whether `required_providers` has an entry of this name.
    pub(crate) fn requires_provider(&self, local_name: &str) -> bool {
        self.requirements.contains_key(local_name)
    }

    /// The `for_each` of the block that configures a provider in this module.
    pub(crate) fn provider_for_each(&self, name: &ProviderRef) -> Option<&Expr> {
        self.providers.iter().find(|own| own.name.same_as(name))?.for_each.as_deref()
    }

    /// Whether the declaration of this address may have been lost to an error.
    pub(crate) fn may_have_lost(&self, address: &str) -> bool {
        self.damaged || self.lost.contains(address)
    }
}

/// OpenTofu's `encryption` block.
#[derive(Debug, Default)]
pub(crate) struct Encryption {
    /// By address: `key_provider.pbkdf2.main`, `method.aes_gcm.main`.
    pub parts: BTreeMap<String, EncryptionPart>,
    /// The header and the `method` of `state`, of `plan` and of each `fallback`.
    pub targets: Vec<(Span, Option<Arc<Expr>>)>,
}

/// A key provider or a method.
#[derive(Debug)]
pub(crate) struct EncryptionPart {
    pub kind: Name,
    pub body: Arc<Body>,
}

/// One entry of `required_providers`.
#[derive(Debug)]
pub(crate) struct Requirement {
    pub span: Span,
    pub source: ProviderSource,
    pub versions: Constraints,
    /// The `configuration_aliases`: what each caller must pass in.
    pub aliases: Vec<ProviderRef>,
}

#[derive(Debug)]
pub(crate) struct Variable {
    pub name: Name,
    pub header: Span,
    pub constraint: Constraint,
    /// It has a `type`, if only `any`.
    pub has_type: bool,
    /// Already converted to the type. A variable without one is required.
    pub default: Option<Value>,
    pub default_expr: Option<Arc<Expr>>,
    pub nullable: bool,
    /// `const = true`: its value is needed before modules are installed.
    pub constant: bool,
    pub sensitive: bool,
    pub ephemeral: bool,
    pub deprecated: Option<Text>,
    pub validations: Vec<Condition>,
}

impl Variable {
    /// The marks that it puts on its value.
    pub(crate) fn marks(&self) -> Marks {
        Marks::of(self.sensitive, self.ephemeral)
    }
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
    /// Only in the first declaration: Terraform does not mind `deprecated` in an override of a root output.
    pub deprecated_at: Option<Span>,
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

/// As a reference writes it: `aws_vpc.main`, `data.aws_ami.base`.
impl fmt::Display for ResourceAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Target::from(self).fmt(f)
    }
}

impl From<&ResourceAddress> for Target {
    fn from(address: &ResourceAddress) -> Self {
        Self::Resource { mode: address.mode, kind: address.kind.clone(), name: address.name.clone() }
    }
}

/// What tells the instances of one block apart.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum InstanceKey {
    Index(i64),
    Name(Text),
}

impl InstanceKey {
    pub(crate) fn of(value: &Value) -> Option<Self> {
        value.as_text().cloned().map(Self::Name).or_else(|| value.as_number()?.to_i64().map(Self::Index))
    }
}

/// As it ends an address, in its brackets.
impl fmt::Display for InstanceKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(index) => write!(f, "[{index}]"),
            Self::Name(name) => write!(f, "[{}]", quoted(name)),
        }
    }
}

/// A block that has more than one is an error of its own; each is still checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Repetition {
    pub count: Option<Arc<Expr>>,
    pub for_each: Option<Arc<Expr>>,
    /// From its `lifecycle`: one instance with no key, or none.
    pub enabled: Option<Arc<Expr>>,
}

impl Repetition {
    /// Whether the instances have keys.
    pub(crate) fn is_set(&self) -> bool {
        self.count.is_some() || self.for_each.is_some()
    }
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

impl Resource {
    /// Whether it has a `provider` argument.
    pub(crate) fn names_provider(&self) -> bool {
        self.provider.span != self.kind_span
    }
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
    /// What chooses an instance of a block that has `for_each`.
    pub key: Option<Arc<Expr>>,
    pub span: Span,
}

impl ProviderRef {
    pub(crate) fn same_as(&self, other: &Self) -> bool {
        self.local_name == other.local_name && self.alias == other.alias
    }
}

impl fmt::Display for ProviderRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.local_name)?;
        self.alias.iter().try_for_each(|alias| write!(f, ".{alias}"))
    }
}

#[derive(Debug)]
pub(crate) struct ProviderConfig {
    pub versions: Option<Constraints>,
    pub name: ProviderRef,
    pub header: Span,
    pub for_each: Option<Arc<Expr>>,
    /// Without `alias`, `version` and `for_each`.
    pub body: Body,
}

impl ProviderConfig {
    /// An empty block configures nothing: it only stands for what a caller passes in.
    pub(crate) fn is_empty(&self) -> bool {
        self.body.attributes.is_empty() && self.body.blocks.is_empty() && self.versions.is_none()
    }
}

/// One entry of a module call's `providers`.
#[derive(Debug)]
pub(crate) struct PassedProvider {
    pub in_child: ProviderRef,
    pub in_parent: ProviderRef,
}

#[derive(Debug)]
pub(crate) struct ModuleCall {
    pub name: Name,
    pub header: Span,
    pub source: Option<Arc<Expr>>,
    pub version: Option<Arc<Expr>>,
    pub providers: Vec<PassedProvider>,
    /// An entry of `providers` could not be read, so nothing may be reported as not passed.
    pub providers_damaged: bool,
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

/// A `moved` block.
#[derive(Debug)]
pub(crate) struct Move {
    pub header: Span,
    pub from: Address,
    pub to: Address,
}

/// A `removed` block.
#[derive(Debug)]
pub(crate) struct Removal {
    pub header: Span,
    pub from: Address,
}

#[derive(Debug)]
pub(crate) struct Import {
    pub header: Span,
    /// In JSON, a string whose `expression` is the address.
    pub to: Option<Arc<Expr>>,
    pub target: Option<ImportTarget>,
    /// The `provider` argument, or the provider that the target's type implies.
    pub provider: Option<ProviderRef>,
    pub provider_argument: Option<Span>,
    pub id: Option<Arc<Expr>>,
    pub identity: Option<Arc<Expr>>,
    pub for_each: Option<Arc<Expr>>,
}

impl Import {
    /// The resource to import into, if it is in the same module.
    pub(crate) fn own_target(&self) -> Option<&ResourceAddress> {
        self.target.as_ref().filter(|target| target.calls.is_empty()).map(|target| &target.resource)
    }
}

/// What an `import` block's `to` names, without its instance keys.
#[derive(Debug)]
pub(crate) struct ImportTarget {
    pub span: Span,
    /// The module calls that lead to the resource.
    pub calls: Vec<Text>,
    pub resource: ResourceAddress,
    /// Whether the resource itself is followed by a key.
    pub keyed: bool,
}

impl fmt::Display for ImportTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.calls.iter().try_for_each(|call| write!(f, "module.{call}."))?;
        self.resource.fmt(f)
    }
}
