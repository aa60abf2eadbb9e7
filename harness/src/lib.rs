//! A test-corpus regression framework for Terraform diagnostics.

mod api;
mod atomic;
mod cache;
mod case;
mod cli;
mod compare;
mod corpus;
mod disk;
mod engine;
mod outcome;
mod panic;
mod report;
mod run;
mod schemas;
mod snapshot;
mod suggest;
mod yaml;

pub use api::{Failed, check_case, check_corpus};

/// What the binary, xtask and this repository's tests need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::main;
}
