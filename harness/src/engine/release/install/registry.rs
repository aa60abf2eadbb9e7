//! Providers from their registries or from a network mirror. A real release fetches them, and checks their signatures.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tfcase_validator::internal::Version;

use super::{Failure, delegate, download, program_in};
use crate::corpus::release_id::ProviderName;
use crate::engine::release::Program;
use crate::engine::release::plugins::platform;

/// Has `installer` run `init` on a configuration that only requires the provider, which is not started.
///
/// It keeps the user's environment, for proxies, certificates and the credentials of a private registry.
pub(super) fn provider(
    installer: &Path,
    name: &ProviderName,
    version: &Version,
    mirror: Option<&str>,
    staging: &Path,
) -> Result<PathBuf, Failure> {
    let required = json!({"wanted": {"source": name.source(), "version": format!("= {version}")}});
    std::fs::write(staging.join("main.tf.json"), json!({"terraform": {"required_providers": required}}).to_string())?;
    let (data, cache) = (staging.join("data"), staging.join("cache"));
    std::fs::create_dir(&cache)?;

    let mut command = Command::new(installer);
    command.args(["init", "-no-color", "-backend=false", "-input=false"]).current_dir(staging);
    // A plugin cache of the user's would get the program, and leave only a link here.
    command.env("TF_DATA_DIR", &data).env("TF_PLUGIN_CACHE_DIR", &cache).env("CHECKPOINT_DISABLE", "1");
    for variable in ["TF_CLI_ARGS", "TF_CLI_ARGS_init", "TF_LOG", "TF_REATTACH_PROVIDERS", "TF_WORKSPACE"] {
        command.env_remove(variable);
    }
    if let Some(mirror) = mirror {
        let (url, file) = (hcl::Expression::from(format!("{mirror}/")), staging.join("cli.tfrc"));
        std::fs::write(&file, format!("provider_installation {{\n  network_mirror {{\n    url = {url}\n  }}\n}}\n"))?;
        command.env("TF_CLI_CONFIG_FILE", file);
    }
    delegate(&mut command)?;
    program_in(staging, &Program::Provider(name.clone()))
}

pub(super) fn versions(name: &ProviderName, mirror: Option<&str>) -> Result<Vec<String>, Failure> {
    let (host, path) = (name.host(), format!("{}/{}", name.namespace(), name.as_str()));
    if let Some(mirror) = mirror {
        let list = download::json(&format!("{mirror}/{host}/{path}/index.json"))?;
        return Ok(list["versions"].as_object().into_iter().flatten().map(|(version, _)| version.clone()).collect());
    }
    let services = download::json(&format!("https://{host}/.well-known/terraform.json"))?;
    let service = services["providers.v1"].as_str().map(|service| service.trim_end_matches('/'));
    let service = service.ok_or_else(|| Failure::Refused(format!("{host} is no registry of providers")))?;
    let origin = if service.starts_with('/') { format!("https://{host}") } else { String::new() };
    Ok(built_for_here(&download::json(&format!("{origin}{service}/{path}/versions"))?))
}

fn built_for_here(list: &Value) -> Vec<String> {
    let is_here = |built: &Value| {
        built["os"].as_str().zip(built["arch"].as_str()).is_some_and(|(os, arch)| format!("{os}_{arch}") == platform())
    };
    let releases = list["versions"].as_array().into_iter().flatten();
    let releases = releases.filter(|release| release["platforms"].as_array().is_none_or(|all| all.iter().any(is_here)));
    releases.filter_map(|release| release["version"].as_str().map(String::from)).collect()
}

#[cfg(test)]
mod tests {
    use super::{built_for_here, json, platform};

    #[test]
    fn a_registry_lists_only_what_runs_here() {
        let platform = platform();
        let (os, arch) = platform.split_once('_').unwrap();
        let list = json!({"versions": [
            {"version": "1.0.0", "platforms": [{"os": "plan9", "arch": arch}]},
            {"version": "2.0.0", "platforms": [{"os": "plan9", "arch": arch}, {"os": os, "arch": arch}]},
        ]});
        assert_eq!(built_for_here(&list), ["2.0.0"]);
    }
}
