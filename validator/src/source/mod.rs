//! Where text comes from, and how a place in it is named.

mod files;
pub(crate) mod path;
mod span;

pub use files::{Entry, EntryKind, Files, MemoryFiles};
pub use span::Position;
pub(crate) use span::{FileId, SourceFile, Sources, Span};

/// A string that is cheap to clone: every name and string value is one.
pub(crate) type Text = smol_str::SmolStr;
