//! The entry point: a folder in, a report out.

use crate::config::{Loaders, ValidateOptions};
use crate::dialect::{Dialect, Target};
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
    pub(crate) loaders: Loaders<'a>,
}

impl<'a> Validator<'a> {
    pub fn new(files: &'a dyn Files, schemas: &'a Schemas) -> Self {
        Self { schemas, loaders: Loaders::new(files) }
    }

    /// Speaks the language of this release, and warns of features that are later than `required_version` promises.
    ///
    /// ```
    /// use tfcase_validator::{MemoryFiles, Schemas, Validator};
    ///
    /// let (files, schemas) = (MemoryFiles::from_iter([("main.tf", "output \"a\" { value = urldecode(\"a\") }")]), Schemas::embedded());
    /// assert!(!Validator::new(&files, &schemas).validate(".").is_valid());
    /// assert!(Validator::new(&files, &schemas).with_target("opentofu@1.11.5".parse()?).validate(".").is_valid());
    /// # Ok::<(), tfcase_validator::UnknownTarget>(())
    /// ```
    pub fn with_target(mut self, target: Target) -> Self {
        self.loaders.dialect = Some(Dialect::chosen(target));
        self
    }

    /// The same, with the target that each root module's files, lock file and `required_version` point to.
    pub fn with_detected_targets(mut self) -> Self {
        self.loaders.dialect = None;
        self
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
        let loader = self.loaders.of_root(&folder, options);
        let (mut diagnostics, _) = walk::validate(&loader, self.schemas, &folder, options);
        diagnostics.extend(loader.test_files(&folder, options));
        honour_ignore_comments(Report::new(diagnostics, loader.sources, loader.dialect), &str::to_owned).0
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
        let folder = path::join(".", folder);
        let loader = self.loaders.of_root(&folder, &options.validation);
        let (diagnostics, planned) = walk::plan(&loader, self.schemas, &folder, options);
        Plan { report: Report::new(diagnostics, loader.sources, loader.dialect), planned }
    }
}
