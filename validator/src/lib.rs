//! Validates Terraform configurations: files and provider schemas in, diagnostics out.

mod config;
mod diagnostic;
mod functions;
mod render;
mod schema;
mod source;
mod syntax;
mod value;

pub use diagnostic::{Code, Severity};
pub use render::{Finding, Location, Report, printable};
pub use source::{Entry, EntryKind, Files, MemoryFiles, Position};
