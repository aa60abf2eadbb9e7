//! Puts a provider block to use: `validate` passes over one that no resource needs.

use super::Draft;
use crate::author::import::extract::ReportedError;
use crate::author::import::text::kind_of;
use crate::author::stub;

/// A resource type of each built-in provider that takes settings.
const USERS: [&str; 6] = [
    "aws_s3_bucket",
    "azurerm_resource_group",
    "google_service_account",
    "helm_release",
    "kubernetes_service",
    "tls_private_key",
];

/// Declares a resource for each provider block that an error points at, unless the report has one.
pub(super) fn put_to_use(draft: &mut Draft, errors: &[ReportedError]) {
    let indexed_files = draft.indexed_files();
    for kind in USERS {
        let prefix = kind.split_inclusive('_').next().unwrap_or(kind);
        let name = prefix.trim_end_matches('_');
        if indexed_files.blocks().any(|(_, block)| !block.is("provider") && block.label(0).starts_with(prefix)) {
            continue;
        }
        for (indexed, block) in
            indexed_files.blocks().filter(|(_, block)| block.is("provider") && block.label(0) == name)
        {
            let is_blamed = |error: &ReportedError| match &error.block {
                Some(header) => kind_of(header) == ["provider", name],
                None => error
                    .subject
                    .as_ref()
                    .is_some_and(|subject| block.items().iter().any(|item| item.name() == subject)),
            };
            if errors.iter().any(is_blamed) {
                let alias = block.argument("alias").map(|alias| alias.value(&indexed.text));
                let choice = alias.map(|alias| stub::argument("provider", stub::reference(&format!("{name}.{alias}"))));
                let label = alias.unwrap_or("stub");
                let edit = format!("declared a `{kind}`, as a provider that nothing uses is not checked");
                let declaration = stub::block("resource", &[kind, label], choice);
                draft.stub(indexed.folder(), &format!("{kind}.{label}"), declaration, Some(edit));
            }
        }
    }
}
