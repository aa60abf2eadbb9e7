//! One folder of a repository, for the harness to check with its neighbours in mind.

use crate::config::{Generated, ValidateOptions};
use crate::render::Report;
use crate::validator::Validator;
use crate::walk::{self, ModuleCoverage};

/// Its reports still hold every `tfcase-ignore` comment as unused, since another folder may give it its use.
pub struct Folder<'a> {
    validator: &'a Validator<'a>,
    pub path: &'a str,
    options: ValidateOptions,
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
        Self { validator, path, options }
    }

    pub fn reach(&self) -> Reach {
        let tree = self.validator.loader.tree(self.path, &self.options, &mut Vec::new());
        Reach {
            called: tree.modules().iter().skip(1).map(|module| module.folder.clone()).collect(),
            is_deployed: tree.root.module.keeps_state || self.options.generated != Generated::Nothing,
        }
    }

    /// Checks it as the top of a tree, without its test files.
    pub fn validate(&self) -> (Report, Vec<ModuleCoverage>) {
        let Validator { loader, schemas } = self.validator;
        let (diagnostics, coverage) = walk::validate(loader, schemas, self.path, &self.options);
        (Report::new(diagnostics, &loader.sources), coverage)
    }

    pub fn validate_tests(&self) -> Report {
        let loader = &self.validator.loader;
        Report::new(loader.test_files(self.path, &self.options), &loader.sources)
    }
}
