//! Turns the findings that rest on a schema of another version than the one in use into warnings.
//!
//! No check needs to know whether its schema is exact. The configuration is checked again without the stand-ins: what
//! is still found holds for every version, and what is not rests on them, however many locals and modules lie between.

use std::collections::BTreeSet;

use super::Providers;
use crate::config::Tree;
use crate::diagnostic::{Certainty, Diagnostic, Diagnostics, SchemaCode, Severity, SubjectKind};
use crate::schema::{ProviderSource, Schemas, StandIn};
use crate::source::Span;

/// Runs `check` with the best schemas at hand. It runs again only if a stand-in was used and
/// something was found, and then at most once for each stand-in. Gives the providers without the stand-ins.
pub(crate) fn with_nearest_schemas<'a>(
    schemas: &'a Schemas,
    tree: &'a Tree,
    out: &mut Diagnostics,
    check: impl Fn(&Providers, &mut Diagnostics),
) -> Providers<'a> {
    let (providers, mut found) = (Providers::new(schemas, tree), Vec::new());
    check(&providers, &mut found);
    found.extend(providers.diagnostics());
    let stand_ins = providers.stand_ins();
    let without = |withheld: &[(ProviderSource, StandIn)]| {
        let providers = Providers::new(schemas, tree).without(withheld.iter().map(|(source, _)| source.clone()));
        let mut found = Vec::new();
        check(&providers, &mut found);
        found.extend(providers.diagnostics());
        found
    };
    if !stand_ins.is_empty() && !found.is_empty() {
        let certain = without(&stand_ins);
        let (all, in_certain) = (Findings::of(&found), Findings::of(&certain));
        let mut doubtful: Diagnostics = found.extract_if(.., |finding| !in_certain.has_as_severe(finding)).collect();
        // An unknown block is not looked into, so it may have hidden a mistake that is one in any version.
        if doubtful.iter().any(Diagnostic::is_error) {
            found.extend(certain.into_iter().filter(|finding| finding.is_error() && !all.has(finding)));
        }
        // Each is put down to the stand-in with whose removal it goes.
        for (at, (_, stand_in)) in stand_ins.iter().enumerate() {
            let is_decided = doubtful.is_empty() || at + 1 == stand_ins.len();
            let left = if is_decided { Findings::default() } else { Findings::of(&without(&stand_ins[..=at])) };
            let gone = doubtful.extract_if(.., |finding| !left.has_as_severe(finding));
            found.extend(gone.map(|finding| in_doubt(finding, stand_in)));
        }
    }
    out.append(&mut found);
    out.extend(stand_ins.iter().map(|(source, stand_in)| notice(source, stand_in)));
    providers.without(stand_ins.into_iter().map(|(source, _)| source))
}

/// What one run found. A schema can make the code or the headline of a mistake more exact, so either identifies it.
#[derive(Default)]
struct Findings(BTreeSet<(Option<Span>, String, Severity)>);

impl Findings {
    fn of(found: &[Diagnostic]) -> Self {
        Self(found.iter().flat_map(|finding| keys(finding, finding.0.severity)).collect())
    }

    fn has_with(&self, finding: &Diagnostic, severity: Severity) -> bool {
        keys(finding, severity).iter().any(|key| self.0.contains(key))
    }

    fn has(&self, finding: &Diagnostic) -> bool {
        self.has_with(finding, Severity::Error) || self.has_with(finding, Severity::Warning)
    }

    fn has_as_severe(&self, finding: &Diagnostic) -> bool {
        if finding.is_error() { self.has_with(finding, Severity::Error) } else { self.has(finding) }
    }
}

fn keys(finding: &Diagnostic, severity: Severity) -> [(Option<Span>, String, Severity); 2] {
    [finding.0.code.name(), &finding.0.summary].map(|name| (finding.0.span, name.to_owned(), severity))
}

fn in_doubt(mut finding: Diagnostic, StandIn { used, wanted }: &StandIn) -> Diagnostic {
    let parts = &mut finding.0;
    (parts.severity, parts.in_doubt) = (Severity::Warning, true);
    let gap = if parts.detail.is_empty() { "" } else { "\n" };
    parts.detail += &format!("{gap}This holds for {used}, and may not for {wanted}.");
    parts.help.iter_mut().for_each(|fix| fix.certainty = Certainty::Guess);
    finding
}

/// It has no place, so that it is one line, and stands once for all the folders that share it.
fn notice(source: &ProviderSource, StandIn { used, wanted }: &StandIn) -> Diagnostic {
    Diagnostic::warning(SchemaCode::NearestSchema, None)
        .summary(format!("Checked against {used} in place of {wanted}"))
        .subject(SubjectKind::Provider, source)
}
