//! Lifts version constraints that would keep a configuration from being checked at all.

use tfcase_validator::internal::Version;

use super::Draft;
use crate::author::import::extract::ReportedError;
use crate::author::import::provider_versions::ProviderVersions;
use crate::author::import::text::{excerpt, last_part, pattern};

/// A case is replayed on many releases, so it cannot ask for one.
pub(super) fn lift_required_version(draft: &mut Draft, errors: &[ReportedError]) {
    for (indexed, block) in draft.indexed_files().blocks().filter(|(_, block)| block.is("terraform")) {
        if let Some(required) = block.argument("required_version")
            && !errors.iter().any(|error| error.is_quoted_in(indexed.text_of(required)))
        {
            draft.remove(indexed, required, format!("dropped `{}`", excerpt(indexed.text_of(required))));
        }
    }
    draft.apply();
}

/// Drops the constraints that exclude the version of a provider that the case is checked and replayed with.
pub(super) fn lift_provider_constraints(draft: &mut Draft, versions: &ProviderVersions, errors: &[ReportedError]) {
    for (indexed, block) in draft.indexed_files().blocks() {
        // Notes the edit, if the quoted constraint in `text` has to go.
        let lifted = |draft: &Draft, provider: &str, text: &str| {
            let version = draft.pins.get(provider).map(String::as_str).or_else(|| versions.current(provider))?;
            let constraints = pattern!(r#""([^"]*)",?\s*$"#).captures(text)?;
            let is_in_the_way = Version::parse_whole(version).ok()?.is_excluded_by(&constraints[1])
                && !errors.iter().any(|error| error.is_quoted_in(text));
            is_in_the_way
                .then(|| format!("dropped the constraint `{}` on {provider}, which excludes {version}", excerpt(text)))
        };
        if let Some(version) = block.argument("version").filter(|_| block.is("provider"))
            && let Some(edit) = lifted(draft, block.label(0), indexed.text_of(version))
        {
            draft.remove(indexed, version, edit);
        }
        for entry in block.items().iter().filter(|item| item.is("required_providers")).flat_map(|item| item.items()) {
            let text = indexed.text_of(entry);
            let source = pattern!(r#"\bsource"?\s*[=:]\s*"([^"]*)""#).captures(text);
            let provider = source.as_ref().map_or(entry.name(), |source| last_part(&source[1]));
            if let Some(version) = pattern!(r#"\s*"?\bversion"?\s*[=:]\s*"[^"]*",?"#).find(text) {
                let range = entry.range.start + version.start()..entry.range.start + version.end();
                if let Some(edit) = lifted(draft, provider, version.as_str()) {
                    draft.replace(indexed, range, "", edit);
                }
            } else if let Some(edit) = lifted(draft, provider, text).filter(|_| !text.contains('{')) {
                draft.remove(indexed, entry, edit);
            }
        }
    }
    draft.apply();
}
