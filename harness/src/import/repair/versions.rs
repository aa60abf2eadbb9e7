//! Lifts version constraints that would keep a configuration from being checked at all.

use super::{Draft, Sheets};
use crate::import::extract::ReportedError;
use crate::import::text::{excerpt, pattern};

/// A case is replayed on many releases, so it cannot ask for one.
pub(super) fn lift_required_version(draft: &mut Draft, errors: &[ReportedError]) {
    for (sheet, block) in draft.sheets().blocks().filter(|(_, block)| block.is("terraform")) {
        if let Some(required) = block.argument("required_version")
            && !errors.iter().any(|error| error.is_quoted_in(sheet.text_of(required)))
        {
            draft.remove(sheet, required, format!("dropped `{}`", excerpt(sheet.text_of(required))));
        }
    }
    draft.apply();
}

/// Drops every constraint on the provider with this name.
pub(super) fn lift_provider(draft: &mut Draft, sheets: &Sheets, provider: &str) {
    let edit =
        |text: &str| format!("dropped the constraint `{}` on {provider}, which no schema at hand meets", excerpt(text));
    for (sheet, block) in sheets.blocks() {
        if let Some(version) = block.argument("version").filter(|_| block.is("provider") && block.label(0) == provider)
        {
            draft.remove(sheet, version, edit(sheet.text_of(version)));
        }
        let entries = block.items.iter().filter(|item| item.is("required_providers")).flat_map(|item| &item.items);
        for entry in
            entries.filter(|entry| entry.name == provider || sheet.text_of(entry).contains(&format!("/{provider}\"")))
        {
            let text = sheet.text_of(entry);
            if let Some(version) = pattern!(r#"\s*"?\bversion"?\s*[=:]\s*"[^"]*",?"#).find(text) {
                let range = entry.span.start + version.start()..entry.span.start + version.end();
                draft.replace(sheet, range, "", edit(version.as_str()));
            } else if !text.contains('{') {
                draft.remove(sheet, entry, edit(text));
            }
        }
    }
}
