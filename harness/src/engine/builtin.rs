//! The built-in validator as an engine. It sees the input's files and nothing else.

use std::sync::{Arc, Mutex, PoisonError};

use tfcase_validator::{MemoryFiles, Report, Schemas, Validator};

use super::Engine;
use crate::corpus::case::{Input, SchemaChoice, SchemaFile};
use crate::engine::{Diagnostic, Outcome, panic};

/// What `--engine` calls it.
pub(crate) const BUILTIN: &str = "builtin";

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
        if !input.stage.is_validate() {
            return Err(Outcome::Unavailable("the built-in validator has no plan stage".into()));
        }
        let validate = || {
            let schemas = self.schemas(&input.schema).map_err(Outcome::Unavailable)?;
            let files: MemoryFiles = input.all_files().collect();
            Ok(Validator::new(&files, &schemas).validate("."))
        };
        panic::catch(validate).map_err(Outcome::Crashed)?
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
        match self.report(input) {
            Ok(report) => Outcome::Finished(report.findings().iter().map(Diagnostic::from).collect()),
            Err(outcome) => outcome,
        }
    }
}
