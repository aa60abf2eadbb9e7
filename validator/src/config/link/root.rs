//! What is checked only in the root module: its backend and its outputs.

use crate::config::{Module, ProviderRef};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics, LinkCode};
use crate::syntax::Name;

const BACKENDS: [&str; 14] = [
    "azurerm",
    "cloud",
    "consul",
    "cos",
    "gcs",
    "http",
    "inmem",
    "kubernetes",
    "local",
    "oci",
    "oss",
    "pg",
    "remote",
    "s3",
];

/// Whether a module is written for callers: it has what only they could use, and no sign of being run itself.
pub(super) fn is_reusable(module: &Module) -> bool {
    let is_configured = |alias: &ProviderRef| module.providers.iter().any(|own| own.name.same_as(alias));
    let mut aliases = module.requirements.values().flat_map(|requirement| &requirement.aliases);
    let awaits_providers = aliases.any(|alias| !is_configured(alias));
    let has_outputs_for_callers = module.outputs.values().any(|it| it.ephemeral || it.deprecated_at.is_some());
    let configures_providers = module.providers.iter().any(|own| !own.is_empty());
    !module.keeps_state && (awaits_providers || has_outputs_for_callers && !configures_providers)
}

pub(super) fn check(module: &Module, is_reusable: bool, out: &mut Diagnostics) {
    out.extend(module.backend.as_ref().and_then(unknown_backend));
    for output in module.outputs.values().filter(|_| !is_reusable) {
        if let Some(span) = output.deprecated_at {
            out.push(
                Diagnostic::error(LinkCode::RootOutput, span)
                    .detail("`deprecated` warns the callers of a module, and the root module has none.")
                    .help("remove it, or validate this module through one that calls it"),
            );
        }
    }
}

pub(crate) fn unknown_backend(backend: &Name) -> Option<Diagnostic> {
    let name = backend.text.as_str();
    let error = Diagnostic::error(ConfigCode::Backend, backend.span);
    let error = match name {
        _ if BACKENDS.contains(&name) => return None,
        "artifactory" | "azure" | "etcd" | "etcdv3" | "manta" | "swift" => {
            error.detail(format!("The `{name}` backend was removed in Terraform 1.3."))
        }
        _ => error.detail(format!("There is no backend named `{name}`.")),
    };
    Some(error.help(format!("the backends are {}", BACKENDS.join(", "))).suggest(name, BACKENDS))
}
