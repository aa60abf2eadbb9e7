//! The built-in validator as an engine. It sees the input's files and nothing else.

use std::sync::{Arc, Mutex, PoisonError};

use tfcase_validator::{Finding, MemoryFiles, PlanOptions, Report, Schemas, Severity, Validator};

use super::Engine;
use crate::corpus::case::{Input, SchemaChoice, SchemaFile, Stage};
use crate::engine::{Diagnostic, Evaluation, Outcome, panic};

/// What `--engine` calls it.
pub(crate) const BUILTIN: &str = "builtin";

/// The code for a required variable that a plan is given no value for.
const NO_VALUE: &str = "no-value-for-variable";

/// The bytes of a schema file, and the schemas that they give.
type Document = (Arc<[u8]>, Result<Schemas, String>);

pub(crate) struct Builtin {
    schemas: Schemas,
    /// A team's schema file may be large, and many cases name it: each is read once.
    documents: Mutex<Vec<Document>>,
}

impl Builtin {
    /// An engine whose cases choose among these schemas, or bring their own.
    pub(crate) fn new(schemas: Schemas) -> Self {
        Self { schemas, documents: Mutex::default() }
    }

    /// The validator's whole report, or the outcome that kept it from giving one.
    pub(crate) fn report(&self, input: &Input) -> Result<Report, Outcome> {
        self.evaluate(input).map(|evaluation| match evaluation {
            Evaluation::Validated(report) => report,
            Evaluation::Planned(plan) => plan.report().clone(),
        })
    }

    pub(crate) fn evaluate(&self, input: &Input) -> Result<Evaluation, Outcome> {
        let evaluate = || {
            let schemas = self.schemas(&input.schema).map_err(Outcome::Unavailable)?;
            let files: MemoryFiles = input.all_files().collect();
            let validator = input.target.into_iter().fold(Validator::new(&files, &schemas), Validator::with_target);
            Ok(match input.stage {
                Stage::Validate => Evaluation::Validated(validator.validate(".")),
                Stage::Plan => Evaluation::Planned(validator.plan(".", &plan_options(input))),
            })
        };
        panic::catch(evaluate).map_err(Outcome::Crashed)?
    }

    /// For an input that is only validated: a mistake that a plan would still meet, whatever values it were given.
    pub(crate) fn mistake_left_for_plan(&self, input: &Input) -> Option<Diagnostic> {
        let planned = Input { stage: Stage::Plan, ..input.clone() };
        let is_of_plan = |finding: &&Finding| finding.stage == tfcase_validator::Stage::Plan;
        let latent = self.report(input).ok().filter(|_| input.stage.is_validate())?;
        let report = self.report(&planned).ok()?;
        let errors = report.findings().iter().filter(|finding| finding.severity == Severity::Error);
        let mut mistakes = errors.filter(|finding| finding.code.name() != NO_VALUE).chain(latent.findings());
        mistakes.find(is_of_plan).map(Diagnostic::from)
    }

    fn schemas(&self, choice: &SchemaChoice) -> Result<Schemas, String> {
        let mut schemas = choice.file.as_ref().map_or_else(|| Ok(self.schemas.clone()), |file| self.with(file))?;
        for (name, version) in &choice.providers {
            crate::corpus::schemas::pin(&mut schemas, name, version).map_err(|error| error.to_string())?;
        }
        if let Some(inline) = &choice.inline {
            let json = inline.to_string();
            schemas.add_provider("", json.as_bytes()).map_err(|error| format!("the inline schema: {error}"))?;
        }
        Ok(schemas)
    }

    fn with(&self, file: &SchemaFile) -> Result<Schemas, String> {
        let mut documents = self.documents.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, schemas)) = documents.iter().find(|(json, _)| Arc::ptr_eq(json, &file.json)) {
            return schemas.clone();
        }
        let mut schemas = self.schemas.clone();
        let read = schemas.add_document(&file.json).map(|_| schemas).map_err(|error| format!("{}: {error}", file.path));
        documents.push((file.json.clone(), read.clone()));
        read
    }
}

fn plan_options(input: &Input) -> PlanOptions {
    let mut options = input.vars_file().into_iter().fold(PlanOptions::default(), PlanOptions::var_file);
    for (address, values) in &input.given {
        options = options.given(address, serde_json::json!(values).to_string());
    }
    input.assertions.iter().fold(options, PlanOptions::assertion)
}

impl Default for Builtin {
    fn default() -> Self {
        Self::new(Schemas::embedded())
    }
}

impl Engine for Builtin {
    fn name(&self) -> &str {
        BUILTIN
    }

    fn run(&self, input: &Input) -> Outcome {
        match self.evaluate(input) {
            Ok(evaluation) => Outcome::Finished(evaluation.diagnostics(input)),
            Err(outcome) => outcome,
        }
    }
}
