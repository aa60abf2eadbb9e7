//! Whatever can validate a configuration: the built-in validator, or a real release.

mod builtin;
mod diagnostic;
mod outcome;
pub(crate) mod panic;
pub(crate) mod release;

pub(crate) use builtin::{BUILTIN, Builtin};
pub(crate) use diagnostic::Diagnostic;
pub(crate) use outcome::Outcome;

use crate::corpus::case::Input;

/// The one seam between the harness and a validator.
pub(crate) trait Engine: Sync {
    /// As `--engine` takes it: `builtin`, `terraform@1.15.5`, `opentofu@1.11.5`, or a path.
    fn name(&self) -> &str;

    /// Validates the root module of the input. Whatever goes wrong is an outcome.
    fn run(&self, input: &Input) -> Outcome;
}
