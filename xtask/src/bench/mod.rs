//! The benchmarks. Each measures whole processes of tfcase beside a real release, in one run.

mod generated;
mod peer;
pub(crate) mod reduce;
pub(crate) mod releases;
mod timer;
pub(crate) mod validate;
