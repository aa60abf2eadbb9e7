//! What is checked only in the root module: its backend and its outputs.

use crate::config::Module;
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

pub(super) fn check(module: &Module, out: &mut Diagnostics) {
    out.extend(module.backend.as_ref().and_then(unknown_backend));
    for output in module.outputs.values() {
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
