//! The headlines that other releases give in place of those of the default one.

use super::{ALWAYS, Dialect, Minors, NEVER, Releases, before, since};
use crate::diagnostic::{Diagnostic, SubjectKind};

struct Headline {
    releases: Releases,
    /// How the default release's headline starts. The rest of it is kept.
    usual: &'static str,
    own: &'static str,
    /// It holds only for a diagnostic with such a subject.
    subject: Option<SubjectKind>,
}

const fn opentofu(usual: &'static str, own: &'static str) -> Headline {
    Headline { releases: Releases(NEVER, ALWAYS), usual, own, subject: None }
}

const fn terraform(minors: Minors, usual: &'static str, own: &'static str) -> Headline {
    opentofu(usual, own).only(Releases(minors, NEVER))
}

impl Headline {
    const fn about(self, subject: SubjectKind) -> Self {
        Self { subject: Some(subject), ..self }
    }

    const fn only(self, releases: Releases) -> Self {
        Self { releases, ..self }
    }
}

const BOTH_STORES: &str = "Conflicting 'cloud' and 'backend' configuration blocks are present";

/// The first row that fits is taken.
const HEADLINES: &[Headline] = &[
    opentofu("Unsupported Terraform Core version", "Unsupported OpenTofu Core version"),
    opentofu("Duplicate 'backend' configuration block", "Duplicate backend configuration")
        .only(Releases(before(13), ALWAYS)),
    terraform(before(8), "Duplicate HCP Terraform configurations", "Duplicate Terraform Cloud configurations"),
    terraform(before(8), BOTH_STORES, "Both a backend and Terraform Cloud configuration are present"),
    terraform(before(13), BOTH_STORES, "Both a backend and cloud configuration are present"),
    opentofu("Duplicate HCP Terraform configurations", "Duplicate cloud configurations"),
    opentofu(BOTH_STORES, "Both a backend and a cloud configuration are present"),
    opentofu(
        "Module is incompatible with count, for_each, and depends_on",
        "Module is incompatible with count, for_each, enabled and depends_on",
    )
    .only(Releases(NEVER, since(11))),
    opentofu("Ephemeral output not allowed", "Invalid output configuration"),
    opentofu("Ephemeral value not allowed", "Variable does not allow ephemeral value").about(SubjectKind::Argument),
    opentofu("Ephemeral value not allowed", "Output does not allow ephemeral value").about(SubjectKind::Output),
    opentofu("Invalid use of ephemeral value", "Ephemeral value used in non-ephemeral context"),
    opentofu("Invalid ephemeral resource lifecycle argument", "Invalid lifecycle configuration for ephemeral resource"),
    opentofu("Invalid ephemeral resource type", "Invalid ephemeral resource type name"),
    opentofu("Duplicate ephemeral \"", "Duplicate ephemeral resource \""),
    opentofu("Resource instance keys not allowed", "Resource instance address with keys is not allowed"),
    opentofu("Module instance keys not allowed", "Module instance address with keys is not allowed"),
    opentofu("Data source address not allowed", "Data source address is not allowed"),
    opentofu("Invalid provisioner block", "Invalid \"removed.provisioner\" block"),
    opentofu("Removed resource still exists", "Removed resource block still exists"),
    opentofu("Invalid for_each set argument", "Invalid for_each argument").only(Releases(NEVER, since(11))),
    opentofu("Removed module still exists", "Removed module block still exists"),
    opentofu("Unknown provider function", "Unknown function provider"),
    opentofu("Missing target attribute", "Missing required argument"),
    opentofu("Invalid override target", "Module address expected"),
];

impl Dialect {
    /// Gives a diagnostic the headline that this release has for it.
    pub(crate) fn reword(self, mut diagnostic: Diagnostic) -> Diagnostic {
        let (summary, subject) = (&diagnostic.0.summary, diagnostic.0.subject.as_ref().map(|subject| subject.kind));
        let rows = HEADLINES.iter().filter(|row| row.releases.contain(self.target));
        let mut rows = rows.filter(|row| row.subject.is_none() || row.subject == subject);
        if let Some(own) = rows.find_map(|row| Some(format!("{}{}", row.own, summary.strip_prefix(row.usual)?))) {
            diagnostic.0.summary = own.into();
        }
        diagnostic
    }
}
