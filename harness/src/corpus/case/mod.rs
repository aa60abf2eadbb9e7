//! The case format. Every later release reads what this one does, so fields are only ever added.
//!
//! The comments on these types are also what an editor shows, through the JSON Schema.

mod check;
mod given;
mod id;
mod input;
mod severity;
mod stage;
#[cfg(test)]
mod tests;
pub(crate) mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tfcase_validator::Target;

pub(crate) use check::is_inner_path;
pub(crate) use given::{GivenKind, given_blocks, given_kind};
pub(crate) use id::CaseId;
pub(crate) use input::{Input, SchemaChoice, SchemaFile};
pub use stage::Stage;

pub(crate) use severity::Severity;

/// The file that `config` stands for.
pub(crate) const MAIN_FILE: &str = "main.tf";

/// The file that `vars` stands for. It is read after every other source of values.
pub(crate) const VARS_FILE: &str = "case.tfvars.json";

/// The values of variables or of attributes, by name.
pub(crate) type Values = BTreeMap<String, serde_json::Value>;

/// Text files by their `/`-separated path from the root module.
pub(crate) type FileSet = BTreeMap<String, String>;

/// A Terraform configuration, and the diagnostics that it must give.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a case, with `title`, `config` and `expect`")]
#[cfg_attr(feature = "cli", schemars(title = "tfcase case"))]
pub struct Case {
    /// The rule that this case shows, in one line.
    pub title: String,
    /// A link to the report that the case comes from.
    pub source: Option<String>,
    /// Words to choose cases by: `tfcase run tag:WORD`.
    #[serde(default)]
    pub tags: Vec<String>,
    /// What the report says, right or wrong. Nothing is checked against it.
    pub reported: Option<Reported>,
    /// How far to take the configuration. The default is `validate`.
    #[serde(default)]
    pub stage: Stage,
    /// The release whose language the built-in validator speaks, such as `opentofu@1.11.5`. The default is Terraform 1.15.
    #[cfg_attr(feature = "cli", schemars(with = "Option<String>"))]
    pub target: Option<Target>,
    /// The provider schemas to check against. The default is the embedded ones.
    #[serde(default)]
    pub schema: Schema,
    /// Files and folders of the repository: the path in the case, then the path from the folder that holds `cases/`.
    #[serde(default)]
    pub include: BTreeMap<String, String>,
    /// The text of `main.tf`.
    pub config: Option<String>,
    /// More files by path, such as child modules and templates.
    #[serde(default)]
    pub files: FileSet,
    /// For a plan: the values of root variables.
    #[serde(default)]
    pub vars: Values,
    /// For a plan: what only a provider could tell, by the address of a data source, a resource or a module call.
    #[serde(default)]
    pub given: BTreeMap<String, Values>,
    /// For a plan: expressions that must be known and true. `output.NAME` is a root output.
    #[serde(default, rename = "assert")]
    pub assertions: Vec<String>,
    /// Every diagnostic that must appear, in any order. `[]` means none at all.
    #[serde(deserialize_with = "check::not_blank")]
    pub expect: Vec<Expectation>,
    /// Files laid over the others, with which the configuration must be valid. `null` removes a file.
    #[serde(default)]
    pub fixed: BTreeMap<String, Option<String>>,
    /// Why the built-in validator does not meet `expect` yet. The case fails once it does.
    pub known_gap: Option<String>,
    /// Why the built-in verdict differs from what Terraform is recorded to say. The case fails once they agree.
    pub differs: Option<String>,
}

/// What a bug report says.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "`engine`, `providers`, `error` or `status`")]
pub struct Reported {
    /// The program and its version, such as `terraform 0.12.0`.
    pub engine: Option<String>,
    /// Versions by provider name.
    #[serde(default)]
    pub providers: BTreeMap<String, String>,
    /// The headline of the error.
    pub error: Option<String>,
    /// How the report compared with the result when the case was added.
    pub status: Option<Status>,
}

/// How a report compares with what its configuration gives today.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The reported error appears.
    Reproduces,
    /// The same mistake appears under today's headline.
    Reworded,
    /// The error appears on the reporter's versions, and no longer on today's.
    Fixed,
    /// Another error appears.
    Different,
    /// The configuration is valid now, and so is its first plan.
    NotReproduced,
    /// No error was reported, or the validator cannot judge.
    Unconfirmed,
}

impl std::fmt::Display for Status {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// Where provider schemas come from. The three may be used together.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "`providers`, `inline` or `file`")]
pub struct Schema {
    /// Real providers by name, each pinned to one version.
    #[serde(default)]
    pub providers: BTreeMap<String, String>,
    /// One provider, in the shape that `terraform providers schema -json` gives it.
    #[cfg_attr(feature = "cli", schemars(with = "Option<serde_json::Map<String, serde_json::Value>>"))]
    pub inline: Option<serde_json::Value>,
    /// A file with the output of `terraform providers schema -json`, from the folder that holds `cases/`.
    pub file: Option<String>,
}

/// One diagnostic. Give `code` or `summary`; every field that is given must match.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a diagnostic, such as `code: NAME` or `summary: HEADLINE`")]
pub struct Expectation {
    /// The diagnostic's code, as `tfcase explain` lists them.
    pub code: Option<String>,
    /// The whole headline, as Terraform words it.
    pub summary: Option<String>,
    /// Either matches when this is left out.
    pub severity: Option<Severity>,
    /// The path of the flagged file.
    pub file: Option<String>,
    /// The flagged line, counted from 1 in that file.
    pub line: Option<usize>,
    /// Text on the flagged line.
    #[serde(default, deserialize_with = "check::not_null")]
    #[cfg_attr(feature = "cli", schemars(with = "String", skip_serializing_if = "Option::is_none"))]
    pub near: Option<String>,
    /// Text in the headline or the detail, such as a validation rule's `error_message`.
    #[serde(default, deserialize_with = "check::not_null")]
    #[cfg_attr(feature = "cli", schemars(with = "String", skip_serializing_if = "Option::is_none"))]
    pub message: Option<String>,
    /// Text in the headline or the detail that a real release gives. The built-in validator is not held to it.
    #[serde(default, deserialize_with = "check::not_null")]
    #[cfg_attr(feature = "cli", schemars(with = "String", skip_serializing_if = "Option::is_none"))]
    pub release_detail: Option<String>,
}

impl Case {
    /// `files`, with `config` among them as `main.tf`.
    pub(crate) fn own_files(&self) -> FileSet {
        let main = self.config.iter().map(|text| (MAIN_FILE.to_owned(), text.clone()));
        main.chain(self.files.clone()).collect()
    }

    /// Replaces `config` and `files`. A lone `main.tf` becomes `config`.
    pub(crate) fn set_files(&mut self, mut files: FileSet) {
        self.config = if files.len() == 1 { files.remove(MAIN_FILE) } else { None };
        self.files = files;
    }
}

/// Whether a file of this name is part of the module in its folder, for Terraform or for OpenTofu.
pub(crate) fn is_configuration(name: &str) -> bool {
    !name.starts_with('.') && [".tf", ".tf.json", ".tofu", ".tofu.json"].iter().any(|ending| name.ends_with(ending))
}

/// The JSON Schema of a case file, for editors.
#[cfg(feature = "cli")]
pub fn json_schema() -> String {
    let schema = schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<Case>();
    serde_json::to_string_pretty(&schema).expect("a schema is JSON") + "\n"
}
