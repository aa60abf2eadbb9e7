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

mod api;
mod author;
mod catalogue;
mod check;
mod cli;
mod configurations;
mod corpus;
mod engine;
mod output;
mod tidy;
mod trials;

pub use api::{Failed, check_case, check_corpus};
pub use corpus::disk::DiskFiles;

/// What the binary, xtask and this repository's tests need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::author::import::extract_all;
    pub use crate::cli::main;
    pub use crate::configurations::configurations;
    pub use crate::tidy::{codes_without_a_case, orphans, stale_files};
    pub use crate::trials::release_trials;
}
