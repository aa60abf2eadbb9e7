//! The blocks of a module, read and checked before anything is evaluated, and the tree that modules form.

mod encoding;
mod feature_uses;
mod file_names;
mod for_each;
mod ignore_comment;
mod link;
mod loader;
mod loaders;
mod model;
mod options;
mod read;
pub(crate) mod rewrite;
mod scope;
pub(crate) mod shape;

pub(crate) use feature_uses::{EvaluatedUses, FirstUses, older_language};
pub(crate) use for_each::check_for_each;
pub(crate) use ignore_comment::ignored_code;
pub(crate) use link::{Node, Tree, VariableFlag, VariableSources, unknown_backend};
pub(crate) use loader::Loader;
pub(crate) use loaders::Loaders;
pub(crate) use model::*;
pub use options::{Generated, ValidateOptions};
pub(crate) use read::Address;
pub(crate) use scope::{Environment, ModuleValues, ProviderFunctions, Scope};
