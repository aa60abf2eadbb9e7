//! What providers say their blocks may hold.

mod model;

pub(crate) use model::*;
