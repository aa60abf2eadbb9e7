//! The entry point: a folder in, a report out.

use crate::config::{Loader, ValidateOptions};
use crate::render::{Plan, Report, honour_ignore_comments};
use crate::schema::Schemas;
use crate::source::{Files, path};
use crate::walk::{self, PlanOptions};

/// Validates root modules in one tree of files. Threads may share it, and each module is parsed only once.
///
/// ```
/// use tfcase_validator::{MemoryFiles, Schemas, Validator};
///
/// let files = MemoryFiles::from_iter([("main.tf", r#"resource "random_pet" "a" { lenght = 2 }"#)]);
/// let report = Validator::new(&files, &Schemas::embedded()).validate(".");
/// assert_eq!(report.findings()[0].help.as_deref(), Some("did you mean `length`?"));
/// ```
pub struct Validator<'a> {
    pub(crate) schemas: &'a Schemas,
    pub(crate) loader: Loader<'a>,
}

impl<'a> Validator<'a> {
    pub fn new(files: &'a dyn Files, schemas: &'a Schemas) -> Self {
        Self { schemas, loader: Loader::new(files) }
    }

    /// Checks the root module in `folder`, with its test files and every module that it calls.
    pub fn validate(&self, folder: &str) -> Report {
        self.validate_with(folder, &ValidateOptions::default())
    }

    /// The same, with Terraform's flags and environment.
    ///
    /// ```
    /// use tfcase_validator::{MemoryFiles, Schemas, ValidateOptions, Validator};
    ///
    /// let files = MemoryFiles::from_iter([("main.tf", "locals { nodes = { prod = 3 }[terraform.workspace] }")]);
    /// let schemas = Schemas::embedded();
    /// let validator = Validator::new(&files, &schemas);
    /// assert!(!validator.validate(".").is_valid());
    /// assert!(validator.validate_with(".", &ValidateOptions::default().workspace("prod")).is_valid());
    /// ```
    pub fn validate_with(&self, folder: &str, options: &ValidateOptions) -> Report {
        let folder = path::join(".", folder);
        let (mut diagnostics, _) = walk::validate(&self.loader, self.schemas, &folder, options);
        diagnostics.extend(self.loader.test_files(&folder, options));
        honour_ignore_comments(Report::new(diagnostics, &self.loader.sources), &str::to_owned).0
    }

    /// Validates the root module in `folder`, and then works out its first plan, from an empty state.
    ///
    /// ```
    /// use tfcase_validator::{Assertion, MemoryFiles, PlanOptions, Schemas, Validator};
    ///
    /// let config = "variable \"nodes\" {}\nresource \"terraform_data\" \"node\" { count = var.nodes }";
    /// let files = MemoryFiles::from_iter([("main.tf", config)]);
    /// let options = PlanOptions::default().var("nodes=2").assertion("length(terraform_data.node) == 2");
    /// let plan = Validator::new(&files, &Schemas::embedded()).plan(".", &options);
    /// assert_eq!(plan.assertions(), [Assertion::Held]);
    /// ```
    pub fn plan(&self, folder: &str, options: &PlanOptions) -> Plan {
        let (diagnostics, planned) = walk::plan(&self.loader, self.schemas, &path::join(".", folder), options);
        Plan { report: Report::new(diagnostics, &self.loader.sources), planned }
    }
}
