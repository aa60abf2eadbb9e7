//! Holds engines to what a corpus says: `expect`, snapshots, and the records of real releases; and a
//! repository's folders to its settings.

pub(crate) mod compare;
#[cfg(test)]
mod fixes;
#[cfg(feature = "cli")]
pub(crate) mod folders;
pub(crate) mod orphans;
pub(crate) mod record;
#[cfg(feature = "cli")]
pub(crate) mod replay;
pub(crate) mod run;
pub(crate) mod snapshot;
