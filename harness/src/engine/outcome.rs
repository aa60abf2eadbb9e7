//! How one run of an engine ended, in a form that every engine shares.

use serde::{Deserialize, Serialize};

use super::Diagnostic;

/// How one run of an engine ended. Only `Finished` can pass or be blessed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    /// The engine gave its verdict: these diagnostics, in a stable order.
    Finished(Vec<Diagnostic>),
    /// The first line of the panic.
    Crashed(String),
    TimedOut,
    /// Why this engine cannot run this input.
    Unavailable(String),
}

impl Outcome {
    /// The diagnostics, if the engine gave a verdict.
    pub(crate) fn diagnostics(&self) -> Option<&[Diagnostic]> {
        match self {
            Self::Finished(diagnostics) => Some(diagnostics),
            _ => None,
        }
    }
}
