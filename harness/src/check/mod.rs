//! Holds engines to what a corpus says: `expect`, snapshots, and the records of real releases.

pub(crate) mod compare;
#[cfg(test)]
mod fixes;
pub(crate) mod orphans;
pub(crate) mod record;
#[cfg(feature = "cli")]
pub(crate) mod replay;
pub(crate) mod run;
pub(crate) mod snapshot;
