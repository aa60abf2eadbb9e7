//! Lifts version constraints that would keep a configuration from being checked at all.

use super::{Draft, IndexedFiles};
use crate::author::import::extract::ReportedError;
use crate::author::import::text::{excerpt, pattern};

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

/// Drops every constraint on the provider with this name.
pub(super) fn lift_provider(draft: &mut Draft, indexed_files: &IndexedFiles, provider: &str) {
    let edit =
        |text: &str| format!("dropped the constraint `{}` on {provider}, which no schema at hand meets", excerpt(text));
    for (indexed, block) in indexed_files.blocks() {
        if let Some(version) = block.argument("version").filter(|_| block.is("provider") && block.label(0) == provider)
        {
            draft.remove(indexed, version, edit(indexed.text_of(version)));
        }
        let entries = block.items().iter().filter(|item| item.is("required_providers")).flat_map(|item| item.items());
        for entry in entries
            .filter(|entry| entry.name() == provider || indexed.text_of(entry).contains(&format!("/{provider}\"")))
        {
            let text = indexed.text_of(entry);
            if let Some(version) = pattern!(r#"\s*"?\bversion"?\s*[=:]\s*"[^"]*",?"#).find(text) {
                let range = entry.range.start + version.start()..entry.range.start + version.end();
                draft.replace(indexed, range, "", edit(version.as_str()));
            } else if !text.contains('{') {
                draft.remove(indexed, entry, edit(text));
            }
        }
    }
}
