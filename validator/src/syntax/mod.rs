//! Text to tree. Nothing outside this module sees hcl-rs.

mod tree;

pub(crate) use tree::*;
