//! The blocks of a module, read and checked before anything is evaluated, and the tree that modules form.

mod model;

pub(crate) use model::*;
