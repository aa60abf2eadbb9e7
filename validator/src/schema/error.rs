//! Why a schema cannot be added, and why none can be chosen.

use super::{MAX_SCHEMA_BYTES, ProviderSource};
use crate::diagnostic::{Diagnostic, SchemaCode, SubjectKind};
use crate::source::Span;

/// Why a schema cannot be read or pinned.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SchemaError {
    /// The text is over the limit on size.
    #[error("the schema is larger than the limit of {} MiB", MAX_SCHEMA_BYTES >> 20)]
    TooLarge,
    /// There is no text.
    #[error("the schema is empty; `terraform providers schema -json` prints nothing until `terraform init` has run")]
    EmptyFile,
    /// The text is in UTF-16.
    #[error("the schema is saved as UTF-16, as `>` does in Windows PowerShell; save it as UTF-8")]
    Utf16,
    /// The text is not JSON, or has another shape.
    #[error("not a provider schema: {0}")]
    Malformed(String),
    /// The `format_version` is of a later major version.
    #[error("the schema has `format_version` {0:?}, and only 0.x and 1.x can be read")]
    Format(String),
    /// A document lists no provider.
    #[error(
        "no `provider_schemas` in it; give what `terraform providers schema -json` prints in a folder that uses a provider"
    )]
    NoProviders,
    /// One provider's schema holds nothing.
    #[error("the schema has none of `provider`, `resource_schemas`, `data_source_schemas` and `functions`")]
    EmptyProvider,
    /// One provider's schema was given without a name, and its types suggest none.
    #[error("the schema has no resource type to tell which provider it belongs to")]
    Unnamed,
    /// A provider's address is malformed.
    #[error("not a provider's address: {0}")]
    Address(String),
    /// A version is malformed.
    #[error("{0}")]
    Version(String),
    /// The schema describes what no provider could have.
    #[error("in the schema of `{provider}`: {problem}")]
    Invalid {
        /// The provider.
        provider: String,
        /// What is wrong, and where.
        problem: String,
    },
    /// No schema has the version to be pinned.
    #[error("no schema of `{provider}` {version} is at hand ({}); `tfcase schema import` adds one", at_hand(known))]
    NotAtHand {
        /// The provider.
        provider: String,
        /// The version asked for.
        version: String,
        /// The versions that could be pinned.
        known: Vec<String>,
    },
}

fn at_hand(versions: &[String]) -> String {
    if versions.is_empty() { "nor of any other version".into() } else { format!("only {}", versions.join(", ")) }
}

pub(super) const IMPORT_HELP: &str = "run `terraform init` and then `tfcase schema import .` in the root module";

/// Why no schema fits a provider that a configuration uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unavailable {
    /// There is none of any version; perhaps there is one of the same type at another address.
    Unknown { namesake: Option<ProviderSource> },
    /// The one that fits was imported, and its file cannot be read.
    Unreadable,
}

impl Unavailable {
    /// Says that the provider's blocks are not checked, and how to have them checked.
    pub(crate) fn warning(&self, source: &ProviderSource, span: impl Into<Option<Span>>) -> Diagnostic {
        let reason = match self {
            Self::Unknown { .. } => format!("No schema of `{source}` is at hand"),
            Self::Unreadable => format!("The imported schema of `{source}` is damaged or in another format"),
        };
        let mut help = IMPORT_HELP.to_owned();
        if let Self::Unknown { namesake: Some(other) } = self {
            help += &format!("; if `{other}` was meant, give that as its `source` in `required_providers`");
        }
        let warning = Diagnostic::warning(SchemaCode::NoSchema, span);
        if *self == Self::Unreadable { warning.summary("Damaged provider schema") } else { warning }
            .detail(format!("{reason}, so its blocks are not checked and their values count as unknown."))
            .subject(SubjectKind::Provider, source)
            .help(help)
    }
}
