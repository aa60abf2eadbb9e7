//! What is checked only in the root module: its backend, its outputs and its imports.

use super::Node;
use crate::config::{Import, ImportTarget};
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

pub(super) fn check(root: &Node, out: &mut Diagnostics) {
    let module = &root.module;
    out.extend(module.backend.as_ref().and_then(unknown_backend));
    for output in module.outputs.values() {
        if let Some(span) = output.deprecated_at.filter(|_| output.deprecated.is_some()) {
            out.push(
                Diagnostic::error(LinkCode::RootOutput, span)
                    .summary("Root module output deprecated")
                    .detail("`deprecated` warns the callers of a module, and the root module has none.")
                    .help("remove it, or validate this module through one that calls it"),
            );
        }
    }
    for import in &module.imports {
        out.extend(import.target.as_ref().and_then(|target| missing_target(root, import, target)));
    }
}

fn unknown_backend(backend: &Name) -> Option<Diagnostic> {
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

fn missing_target(root: &Node, import: &Import, target: &ImportTarget) -> Option<Diagnostic> {
    let error = Diagnostic::error(LinkCode::ImportTarget, target.span);
    let mut node = root;
    for call in &target.calls {
        if !node.module.calls.contains_key(call) && !node.module.may_have_lost(&format!("module.{call}")) {
            return Some(
                error
                    .detail(format!("There is no module call `{call}` on the way to `{target}`."))
                    .suggest(call, node.module.calls.keys()),
            );
        }
        node = node.children.get(call)?;
    }
    let (module, resource) = (&node.module, &target.resource);
    let can_be_generated = target.calls.is_empty() && !target.keyed && import.for_each.is_none();
    if can_be_generated || module.resources.contains_key(resource) || module.may_have_lost(&resource.to_string()) {
        return None;
    }
    Some(
        error
            .detail(format!(
                "No `resource` block declares `{target}`. Terraform can write one only for a single resource of the root module."
            ))
            .help(format!("declare it:\nresource {:?} {:?} {{", resource.kind, resource.name))
            .suggest(&resource.to_string(), module.resources.keys().map(ToString::to_string)),
    )
}
