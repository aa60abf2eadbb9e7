//! The benchmarks. Each measures whole processes of tfcase beside a real release, in one run.

pub(crate) mod add;
mod generated;
mod peer;
mod plan;
pub(crate) mod reduce;
pub(crate) mod releases;
pub(crate) mod repositories;
mod table;
mod timer;
pub(crate) mod validate;
