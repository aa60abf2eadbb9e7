//! Validates Terraform configurations: files and provider schemas in, diagnostics out.

mod config;
mod console;
mod decode;
mod diagnostic;
mod dialect;
mod eval;
mod file_reach;
mod fix;
mod folder;
mod functions;
mod module_calls;
mod render;
mod resolve;
mod schema;
mod source;
mod syntax;
mod terragrunt;
mod validator;
mod value;
mod walk;

pub use config::ValidateOptions;
pub use diagnostic::{Certainty, Code, Severity, Stage, Subject, SubjectKind, UsedValue};
pub use dialect::{Product, Target, UnknownTarget};
pub use render::{Edit, Finding, Fix, Location, Plan, Related, Report, printable};
pub use schema::{SchemaError, SchemaInfo, SchemaOrigin, Schemas};
pub use source::{Entry, EntryKind, Files, MemoryFiles, Position};
pub use validator::Validator;
pub use walk::{Assertion, PlanOptions};

/// What only the harness and the repository's chores need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::config::Generated;
    pub use crate::console::Console;
    pub use crate::diagnostic::closest;
    pub use crate::eval::function_names;
    pub use crate::file_reach::{Renderers, may_read_outside};
    pub use crate::fix::{Change, Fixed, Fixer, MAX_VALIDATIONS};
    pub use crate::folder::{Folder, Reach};
    pub use crate::module_calls::{ModuleCalls, module_calls};
    pub use crate::render::{honour_ignore_comments, json_with};
    pub use crate::schema::rules;
    pub use crate::schema::{
        Effort, LOCK_FILE, LockFile, LockProblem, MAX_SCHEMA_BYTES, PackedSchema, Placeholder, Requirement,
        SCHEMA_NOTICES, Version, embeds_rules, pack_schemas, with_rules,
    };
    pub use crate::syntax::lexer::{LineLexer, MaskedLine, mask, strings_and_comments};
    pub use crate::syntax::outline::{Node, NodeKind, Outline, outline};
    pub use crate::terragrunt::{TERRAGRUNT_FILE, generated_by_terragrunt};
    pub use crate::walk::{Coverage, ModuleCoverage};
}
