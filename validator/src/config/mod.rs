//! The blocks of a module, read and checked before anything is evaluated, and the tree that modules form.

mod encoding;
mod ignore_comment;
mod link;
mod loader;
mod model;
mod options;
mod read;
pub(crate) mod rewrite;
mod scope;
pub(crate) mod shape;

pub(crate) use ignore_comment::ignored_code;
pub(crate) use link::{Node, Tree, VariableFlag, VariableSources, unknown_backend};
pub(crate) use loader::Loader;
pub(crate) use model::*;
pub use options::{Generated, ValidateOptions};
pub(crate) use read::Address;
pub(crate) use scope::{Environment, ModuleValues, ProviderFunctions, Scope};
