//! What is checked only in the root module: its backend and its outputs.

use super::early::Early;
use super::encryption;
use crate::config::{Module, ProviderRef};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics, LinkCode};
use crate::dialect::{Behaviour, Dialect, Feature};
use crate::eval;
use crate::syntax::{Expr, Name};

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
    let dialect = module.dialect;
    let unknown = module.backend.as_ref().and_then(|backend| unknown_backend(&backend.labels[0], dialect));
    out.extend(unknown.map(|error| error.latent_unless(dialect.does(Behaviour::ValidatesBackendName))));
    if dialect.is_chosen && !dialect.has(Feature::BackendExpression) {
        let computed = backend_values(module).filter_map(eval::why_not_constant);
        out.extend(computed.map(|error| dialect.lacking(Feature::BackendExpression, error).latent()));
    }
    for output in
        module.outputs.values().filter(|_| !is_reusable && dialect.does(Behaviour::RefusesDeprecatedRootOutput))
    {
        if let Some(span) = output.deprecated_at {
            out.push(
                Diagnostic::error(LinkCode::RootOutput, span)
                    .detail("`deprecated` warns the callers of a module, and the root module has none.")
                    .help("remove it, or validate this module through one that calls it"),
            );
        }
    }
}

fn backend_values(module: &Module) -> impl Iterator<Item = &Expr> {
    let blocks = module.backend.iter().flat_map(|backend| backend.body.blocks.iter().chain([backend]));
    blocks.flat_map(|block| &block.body.attributes).map(|attribute| &*attribute.value)
}

/// The values in the backend and the encryption, which `validate` has no use for.
pub(super) fn check_early(module: &Module, early: &Early, out: &mut Diagnostics) {
    let mut found = Diagnostics::new();
    backend_values(module).for_each(|value| _ = early.evaluate(value, &mut found));
    module.encryption.iter().for_each(|block| encryption::check(block, early, &mut found));
    out.extend(found.into_iter().map(Diagnostic::latent));
}

pub(crate) fn unknown_backend(backend: &Name, dialect: Dialect) -> Option<Diagnostic> {
    let name = backend.text.as_str();
    let error = Diagnostic::error(ConfigCode::Backend, backend.span);
    let error = match name {
        "oci" if !dialect.has(Feature::OciBackend) => return Some(dialect.lacking(Feature::OciBackend, error)),
        _ if BACKENDS.contains(&name) => return None,
        "artifactory" | "azure" | "etcd" | "etcdv3" | "manta" | "swift" => {
            error.detail(format!("The `{name}` backend was removed in Terraform 1.3."))
        }
        _ => error.detail(format!("There is no backend named `{name}`.")),
    };
    Some(error.help(format!("the backends are {}", BACKENDS.join(", "))).suggest(name, BACKENDS))
}
