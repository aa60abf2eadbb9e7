//! How a root module is run: Terraform's flags and environment, and what Terragrunt adds to its folder.

use super::{VariableFlag, VariableSources};
use crate::source::{Files, path};

/// The flags and the environment that `terraform validate` would be run with.
#[derive(Clone, Debug, Default)]
pub struct ValidateOptions {
    pub(crate) variables: VariableSources,
    workspace: Option<String>,
    data_folder: Option<String>,
    pub(crate) skips_tests: bool,
    /// The folder was found by a search, so nobody has said that it is a root module, or in which workspace it runs.
    pub(crate) is_one_of_many: bool,
    /// No target was given either, so a folder that needs a release before 1.0 is not at fault.
    pub(crate) skips_older_languages: bool,
    pub(crate) generated: Generated,
}

/// What may be in the files that Terragrunt adds to a root module before it runs Terraform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generated {
    #[default]
    Nothing,
    /// Any declaration, and any provider configuration.
    Declarations,
    /// Also `required_providers`, which decides the versions in use.
    Requirements,
}

impl ValidateOptions {
    /// As `-var NAME=VALUE`. Of this and [`var_file`](Self::var_file), the later wins. Only `const` variables take
    /// their values while validating.
    pub fn var(mut self, assignment: impl Into<String>) -> Self {
        self.variables.flags.push(VariableFlag::Assignment(assignment.into()));
        self
    }

    /// As `-var-file`, with the path as [`Files`] knows it.
    pub fn var_file(mut self, path: impl Into<String>) -> Self {
        self.variables.flags.push(VariableFlag::File(path.into()));
        self
    }

    /// As `TF_VAR_NAME=VALUE`; `name` is without that prefix.
    pub fn environment_variable(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.variables.environment.push((name.into(), value.into()));
        self
    }

    /// As `TF_WORKSPACE`.
    pub fn workspace(self, name: impl Into<String>) -> Self {
        Self { workspace: Some(name.into()), ..self }
    }

    /// As `TF_DATA_DIR`: what stands for `.terraform`, from the root module's folder.
    pub fn data_folder(self, path: impl Into<String>) -> Self {
        Self { data_folder: Some(path.into()), ..self }
    }

    /// As `-no-tests`.
    pub fn without_tests(self) -> Self {
        Self { skips_tests: true, ..self }
    }

    /// Whether the folder may be run with values for its variables that are not at hand.
    pub(super) fn may_get_more_values(&self) -> bool {
        self.is_one_of_many || self.generated != Generated::Nothing
    }

    /// Where `terraform init` keeps one of its files for a root module.
    pub(super) fn data_file(&self, root: &str, name: &str) -> String {
        path::join(&path::join(root, self.data_folder.as_deref().unwrap_or(".terraform")), name)
    }

    /// The value of `terraform.workspace`, if it can be told.
    pub(super) fn workspace_of(&self, root: &str, files: &dyn Files) -> Option<String> {
        let selected = || {
            let bytes = files.read(&self.data_file(root, "environment")).ok()?;
            Some(String::from_utf8_lossy(&bytes).trim().to_owned()).filter(|name| !name.is_empty())
        };
        self.workspace.clone().or_else(selected).or_else(|| (!self.is_one_of_many).then(|| "default".into()))
    }
}
