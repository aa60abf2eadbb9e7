//! The first plan, from an empty state: the walk in which variables are known, and blocks expand into instances.

mod assertion;
mod call;
mod findings;
mod given;
mod object;
mod own_instances;
mod planner;
mod refactoring;
mod resource;

use std::sync::Arc;

pub use assertion::Assertion;

use self::given::Given;
use self::planner::Planner;
use super::{Walk, environment, validate_tree};
use crate::config::{Environment, InstanceKey, Loader, ResourceAddress, Tree, ValidateOptions};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics, PlanCode, SubjectKind};
use crate::eval::Budget;
use crate::resolve::resolve;
use crate::schema::Schemas;
use crate::value::{BlindSpots, Blindness, Fields, Value};

/// What a plan is told, besides the files of the configuration.
#[derive(Clone, Debug, Default)]
pub struct PlanOptions {
    pub(crate) validation: ValidateOptions,
    given: Vec<(String, String)>,
    assertions: Vec<String>,
}

/// A plan with the same variables, workspace and data folder.
impl From<ValidateOptions> for PlanOptions {
    fn from(validation: ValidateOptions) -> Self {
        Self { validation, ..Self::default() }
    }
}

impl PlanOptions {
    /// As `-var NAME=VALUE`. Of this and [`var_file`](Self::var_file), the later wins.
    pub fn var(mut self, assignment: impl Into<String>) -> Self {
        self.validation = self.validation.var(assignment);
        self
    }

    /// As `-var-file`, with the path as [`Files`](crate::Files) knows it.
    pub fn var_file(mut self, path: impl Into<String>) -> Self {
        self.validation = self.validation.var_file(path);
        self
    }

    /// As `TF_VAR_NAME=VALUE`; `name` is without that prefix.
    pub fn environment_variable(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.validation = self.validation.environment_variable(name, value);
        self
    }

    /// What only a provider or a download could tell: a JSON object with attributes of the data source or resource at
    /// `address`, or with outputs of a module that is not installed. Without keys, the address stands for all instances.
    pub fn given(mut self, address: impl Into<String>, json: impl Into<String>) -> Self {
        self.given.push((address.into(), json.into()));
        self
    }

    /// An expression that must be true in the root module, where `output.NAME` is an output.
    pub fn assertion(mut self, expression: impl Into<String>) -> Self {
        self.assertions.push(expression.into());
        self
    }
}

/// What a plan holds. Without errors it holds all that could be known; with any, nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Planned {
    /// By module, and then by address.
    pub changes: Vec<Change>,
    pub outputs: Fields,
    pub assertions: Vec<Assertion>,
}

/// One instance of a resource, or of a data source that cannot be read until apply.
#[derive(Clone, Debug)]
pub(crate) struct Change {
    /// The address of the module instance; empty for the root.
    pub module: Arc<str>,
    pub resource: ResourceAddress,
    pub key: Option<InstanceKey>,
    pub action: Action,
    pub value: Value,
    /// Only what the configuration sets.
    pub arguments: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Create,
    Read,
    Import,
}

impl Change {
    pub(crate) fn address(&self) -> String {
        address_in(&self.module, &self.resource, self.key.as_ref())
    }
}

/// The whole address of something in a module instance.
fn address_in(module: &str, name: impl std::fmt::Display, key: Option<&InstanceKey>) -> String {
    let dot = if module.is_empty() { "" } else { "." };
    format!("{module}{dot}{name}{}", key.map(ToString::to_string).unwrap_or_default())
}

/// Like Terraform, this validates first, and plans only what is valid.
pub(crate) fn plan(loader: &Loader, schemas: &Schemas, folder: &str, options: &PlanOptions) -> (Diagnostics, Planned) {
    let mut out = Vec::new();
    let tree = loader.tree(folder, &options.validation, &mut out);
    // Comments silence only what `validate` reports.
    out.retain(|finding| finding.0.code != ConfigCode::UnusedIgnore.into());
    // What `validate` lets pass in the settings and the variable files stops a plan before it starts.
    let mut out: Diagnostics = out.into_iter().map(Diagnostic::reached).collect();
    // A schema of another version may have other attributes, or know them sooner, so the plan goes without it.
    let providers = validate_tree(loader, schemas, &tree, &mut out);
    let root = resolve(&tree.root, &providers, loader.sources, &mut Vec::new());
    let given = Given::read(&options.given, &root, &mut out);
    let is_valid = !out.iter().any(Diagnostic::is_error);
    out.extend(missing_values(&tree));
    if !is_valid {
        return (out, Planned::default());
    }
    let (blind_spots, budget) = (BlindSpots::default(), Budget::for_plan());
    let mut environment = Environment { blind_spots: Some(&blind_spots), ..environment(loader, &tree, &providers) };
    let working_folder = blind_spots.named("path.cwd".into(), Blindness::Elsewhere);
    environment.working_folder = environment.working_folder.behind(Some(working_folder));
    let walk = Walk::new(&environment, loader.sources, &providers, &budget);
    let mut planner = Planner::new(&walk, &blind_spots, &tree, &root, given);
    planner.plan_all();
    let mut later = Vec::new();
    environment.features.report(&tree, &mut later);
    later.retain(|found| !out.iter().any(|it| it.0.code == found.0.code && it.0.detail == found.0.detail));
    out.append(&mut later);
    let planned = planner.finish(&options.assertions, &mut out);
    (out, planned)
}

/// A `const` variable's has been reported, since `validate` needs it too.
fn missing_values(tree: &Tree) -> impl Iterator<Item = Diagnostic> {
    let required = tree.root.module.variables.values().filter(|it| it.default.is_none() && !it.constant);
    required.filter(|it| tree.values.complete && !tree.values.assigned.contains_key(&it.name.text)).map(|variable| {
        let name = &variable.name.text;
        Diagnostic::error(PlanCode::MissingValue, variable.header)
            .detail(format!("`{name}` has no default, and was given no value."))
            .subject(SubjectKind::Reference, format!("var.{name}"))
            .help(format!("set it in `terraform.tfvars`, with `-var {name}=...`, or in a case's `vars`"))
            .met_in_plan(None)
    })
}
