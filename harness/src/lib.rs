//! A test-corpus regression framework for Terraform diagnostics.
//!
//! Most of it is the `tfcase` command. This library runs a corpus under `cargo test`: call [`check_corpus`] from one
//! test, or [`check_case`] from a test for each file.
//!
//! ```
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! # std::env::set_current_dir(&folder)?;
//! # std::fs::create_dir_all("tests/terraform/cases")?;
//! # std::fs::create_dir_all("tests/terraform/expected")?;
//! # std::fs::write("tests/terraform/cases/a.yaml", "title: Valid\nconfig: locals {}\nexpect: []")?;
//! # std::fs::write("tests/terraform/expected/a.txt", "No diagnostics.")?;
//! // In tests/terraform.rs, under #[test]:
//! fn corpus() -> Result<(), tfcase::Failed> {
//!     tfcase::check_corpus("tests/terraform")
//! }
//! # corpus()?;
//! # std::fs::write("tests/terraform/expected/a.txt", "Something else.")?;
//! # assert!(corpus().is_err());
//! # Ok(())
//! # }
//! ```
//!
//! The command is the default feature `cli`. With `default-features = false` the library builds without it.

// What only the command calls stays in its layer, unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, unreachable_pub))]

mod api;
#[cfg(feature = "cli")]
mod author;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod corpus;
mod engine;
mod output;
#[cfg(feature = "cli")]
mod trials;

pub use api::{Failed, check_case, check_corpus};
pub use corpus::disk::DiskFiles;

/// What the binary, xtask and this repository's tests need. It may change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod internal {
    pub use crate::author::import::extract_all;
    pub use crate::check::record::{Answer, Entries, Entry, Recorded};
    pub use crate::cli::main;
    pub use crate::corpus::Corpus;
    pub use crate::corpus::atomic::write as write_atomically;
    pub use crate::corpus::case::{Case, Reported, Stage, json_schema};
    pub use crate::corpus::release_id::{Product, ReleaseId};
    pub use crate::corpus::settings::settings_schema;
    pub use crate::engine::Diagnostic;
    pub use crate::engine::interview::{Interview, Learnt, installed_program};
    pub use crate::engine::probe::Tally;
    pub use crate::output::explain::Example;
    pub use crate::trials::release_trials;

    /// Whether a case that is only validated has a mistake that the built-in validator finds in its plan.
    pub fn would_fail_at_plan(loaded: &crate::corpus::LoadedCase) -> bool {
        crate::engine::Builtin::default().mistake_left_for_plan(&loaded.input).is_some()
    }
}
