//! The entry point: a folder in, a report out.

use crate::config::Loader;
use crate::render::Report;
use crate::schema::Schemas;
use crate::source::{Files, path};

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
    schemas: &'a Schemas,
    loader: Loader<'a>,
}

impl<'a> Validator<'a> {
    pub fn new(files: &'a dyn Files, schemas: &'a Schemas) -> Self {
        Self { schemas, loader: Loader::new(files) }
    }

    /// Checks the root module in `folder`, with every module that it calls.
    pub fn validate(&self, folder: &str) -> Report {
        let diagnostics = crate::walk::validate(&self.loader, self.schemas, &path::join(".", folder));
        Report::new(diagnostics, &self.loader.sources)
    }
}
