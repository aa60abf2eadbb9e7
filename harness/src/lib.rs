//! A test-corpus regression framework for Terraform diagnostics.

mod atomic;
mod cache;
mod case;
mod cli;
mod corpus;
mod engine;
mod outcome;
mod schemas;
mod suggest;
mod yaml;

/// What the binary, xtask and this repository's tests need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::main;
}
