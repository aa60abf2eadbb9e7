//! What providers say their blocks may hold.

mod address;
mod model;
mod version;

pub(crate) use address::ProviderSource;
pub(crate) use model::*;
pub(crate) use version::{Constraints, Version};
