//! Whatever can validate or plan a configuration: the built-in validator, or a real release.

pub(crate) mod assertion;
mod builtin;
mod diagnostic;
mod evaluation;
pub(crate) mod headline;
#[cfg(feature = "cli")]
pub(crate) mod http;
#[cfg(feature = "cli")]
pub(crate) mod interview;
mod outcome;
pub(crate) mod panic;
#[cfg(feature = "cli")]
pub(crate) mod plugin;
#[cfg(feature = "cli")]
pub(crate) mod probe;
#[cfg(feature = "cli")]
pub(crate) mod release;

pub(crate) use builtin::{BUILTIN, Builtin};
pub use diagnostic::Diagnostic;
pub(crate) use evaluation::Evaluation;
pub(crate) use outcome::Outcome;

use crate::corpus::case::Input;
use crate::corpus::release_id::ReleaseId;

/// The one seam between the harness and a validator.
pub(crate) trait Engine: Sync {
    /// As `--engine` takes it: `builtin`, `terraform@1.15.5`, `opentofu@1.11.5`, or a path.
    fn name(&self) -> &str;

    /// Which Terraform or OpenTofu it is, if it is a real one.
    fn release(&self) -> Option<&ReleaseId> {
        None
    }

    /// Takes the root module of the input to its stage. Whatever goes wrong is an outcome.
    fn run(&self, input: &Input) -> Outcome;
}
