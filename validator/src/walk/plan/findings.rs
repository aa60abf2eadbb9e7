//! Gathers a plan's diagnostics: each mistake once, however many instances have it, and what could not be checked.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::{Code, Diagnostic, Diagnostics, PlanCode, Severity};
use crate::source::{Sources, Span};
use crate::value::{BlindSpots, Blindness, Cause};

/// The warning on what was not checked lists no more causes than these.
const MOST_CAUSES: usize = 30;

#[derive(Default)]
pub(super) struct Findings {
    found: Diagnostics,
    /// Where each mistake is in `found`. Rules that fail at one value differ in the rule that they point to.
    known: FxHashMap<(Code, Option<Span>, Option<Span>, String), usize>,
}

impl Findings {
    /// `address` is that of the instance in which they were found.
    pub(super) fn add(&mut self, found: Diagnostics, address: &str) {
        let mut counted = FxHashSet::default();
        for mut diagnostic in found {
            if diagnostic.is_latent() {
                // It lies where even the plan does not look. `validate` has warned of it, unless it takes a value to see.
                if !diagnostic.0.code.is_provider_rule() {
                    continue;
                }
                diagnostic.0.detail +=
                    "\n`terraform plan` may let this pass; the provider refuses it once it gets to check it.";
            }
            let parts = &diagnostic.0;
            let mistake = (parts.code, parts.span, parts.related.first().map(|it| it.0), parts.summary.to_string());
            let at = *self.known.entry(mistake).or_insert(self.found.len());
            if at == self.found.len() {
                self.found.push(diagnostic.met_in_plan((!address.is_empty()).then(|| address.into())));
                counted.insert(at);
            } else if counted.insert(at) {
                self.found[at].0.instances += 1;
            }
        }
    }

    pub(super) fn has_errors(&self) -> bool {
        self.found.iter().any(Diagnostic::is_error)
    }

    /// A warning of `validate` gives way to the error that it foretold, and stands for the same warning.
    pub(super) fn merge_into(mut self, validated: &mut Diagnostics) {
        let place = |it: &Diagnostic| (it.0.code, it.0.span);
        let errors: FxHashSet<_> = self.found.iter().filter(|it| it.is_error()).map(place).collect();
        validated.retain(|it| !(it.is_latent() && errors.contains(&place(it))));
        let warned: FxHashSet<_> = validated.iter().map(place).collect();
        self.found.retain(|it| it.0.severity == Severity::Error || !warned.contains(&place(it)));
        validated.append(&mut self.found);
    }
}

/// The one warning on everything that depends on a blind spot.
pub(super) fn not_checked(blind_spots: &BlindSpots, sources: &Sources) -> Option<Diagnostic> {
    let mut causes = blind_spots.used();
    causes.sort_by_key(|cause| (cause.blindness != Blindness::Read, cause.name.clone()));
    let mut detail = String::from("Terraform would know these values, and tfcase cannot:");
    for Cause { name, blindness, uses } in causes.iter().take(MOST_CAUSES) {
        let what = match blindness {
            Blindness::Read => format!("what is read for `{name}`"),
            Blindness::ProviderDefault => format!("what the provider fills in for `{name}`"),
            Blindness::NoSchema => format!("what is not set in `{name}`, whose exact schema is not at hand"),
            Blindness::ModuleNotInstalled => format!("the outputs of `{name}`, which is not installed"),
            Blindness::Elsewhere => format!("`{name}`"),
        };
        let file = sources.get(uses[0].file);
        let more = if uses.len() > 1 { format!(" and {} more", uses.len() - 1) } else { String::new() };
        detail += &format!("\n- {what}; used at {}:{}{more}", file.path, file.line_of(uses[0].start as usize));
    }
    if causes.len() > MOST_CAUSES {
        detail += &format!("\n- and {} more", causes.len() - MOST_CAUSES);
    }
    detail += "\nWhatever depends on them was not checked.";
    let help = causes.iter().find(|cause| cause.blindness != Blindness::Elsewhere).map(|Cause { name, .. }| {
        format!("state them under `given:` in a case, or in a YAML file for `--given`:\n{name}: {{ ATTRIBUTE: VALUE }}")
    });
    let warning = Diagnostic::warning(PlanCode::NotChecked, causes.first()?.uses[0]).detail(detail);
    Some(warning.maybe_help(help).met_in_plan(None))
}
