//! Makes and shrinks cases: from a bug report, from a larger case, or as the start of a corpus.

mod edit;
pub(crate) mod import;
pub(crate) mod init;
pub(crate) mod reduce;
mod stub;
