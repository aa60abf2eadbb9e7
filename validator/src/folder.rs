//! One folder of a repository, for the harness to check with its neighbours in mind.

use std::sync::OnceLock;

use crate::config::{Generated, Loader, ValidateOptions};
use crate::diagnostic::Diagnostics;
use crate::dialect::{Dialect, Target};
use crate::render::Report;
use crate::validator::Validator;
use crate::walk::{self, ModuleCoverage};

/// Its reports still hold every `tfcase-ignore` comment as unused, since another folder may give it its use.
pub struct Folder<'a> {
    validator: &'a Validator<'a>,
    pub path: &'a str,
    options: ValidateOptions,
    /// Chosen on first use, by the thread that then works on the folder.
    dialect: OnceLock<Dialect>,
}

/// Where a folder's calls lead.
#[derive(Debug)]
pub struct Reach {
    /// The other folders that validating it checks too.
    pub called: Vec<String>,
    /// It keeps a state, or Terragrunt runs it, so it is a root module even if another calls it.
    pub is_deployed: bool,
}

impl<'a> Folder<'a> {
    /// A folder that a search found (`is_one_of_many`) may be a reusable module, and may run in any workspace.
    pub fn new(
        validator: &'a Validator<'a>,
        path: &'a str,
        options: &ValidateOptions,
        is_one_of_many: bool,
        generated: Generated,
    ) -> Self {
        let mut options = options.clone();
        (options.is_one_of_many, options.generated) = (is_one_of_many, generated);
        options.skips_older_languages = is_one_of_many && validator.loaders.dialect.is_none();
        Self { validator, path, options, dialect: OnceLock::new() }
    }

    fn loader(&self) -> Loader<'a> {
        let loaders = &self.validator.loaders;
        loaders.speaking(*self.dialect.get_or_init(|| loaders.dialect_of(self.path, &self.options)))
    }

    /// The release that it is checked as.
    pub fn target(&self) -> Target {
        self.loader().dialect.target
    }

    pub fn reach(&self) -> Reach {
        let tree = self.loader().tree(self.path, &self.options, &mut Vec::new());
        Reach {
            called: tree.modules().iter().skip(1).map(|module| module.folder.clone()).collect(),
            is_deployed: tree.root.module.keeps_state || self.options.generated != Generated::Nothing,
        }
    }

    /// Checks it as the top of a tree, without its test files.
    pub fn validate(&self) -> (Report, Vec<ModuleCoverage>) {
        let (diagnostics, coverage) = walk::validate(&self.loader(), self.validator.schemas, self.path, &self.options);
        (self.report(diagnostics), coverage)
    }

    pub fn validate_tests(&self) -> Report {
        self.report(self.loader().test_files(self.path, &self.options))
    }

    fn report(&self, diagnostics: Diagnostics) -> Report {
        Report::new(diagnostics, self.loader().sources, self.loader().dialect)
    }
}
