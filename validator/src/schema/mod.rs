//! What providers say their blocks may hold.
//!
//! Every schema, built in or given as JSON, is packed into an archive, from which one type at a time is decoded.

mod address;
mod archive;
mod catalog;
mod choice;
mod document;
mod entry;
mod error;
mod json_type;
mod lock_file;
mod model;
mod outline;
mod pack;
mod provider;
mod provisioner;
pub mod rules;
#[cfg(test)]
mod tests;
mod version;

pub(crate) use address::ProviderSource;
pub use catalog::{SCHEMA_NOTICES, SchemaInfo, SchemaOrigin, Schemas, embeds_rules};
pub(crate) use choice::{Choice, StandIn};
pub use document::MAX_SCHEMA_BYTES;
pub use error::SchemaError;
pub(crate) use error::Unavailable;
pub use lock_file::{LOCK_FILE, LockFile, LockProblem};
pub(crate) use model::*;
pub use outline::{Placeholder, Requirement};
pub use pack::{Effort, PackedSchema, pack_schemas, with_rules};
pub(crate) use provider::{Lookup, ProviderSchema};
pub(crate) use provisioner::{connection, provisioner};
pub(crate) use version::Constraints;
pub use version::Version;
