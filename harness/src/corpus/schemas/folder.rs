//! Asks Terraform or OpenTofu for the schemas of the providers that are installed in a folder.
//!
//! It is asked in a scratch folder: in the user's own, it would want the backend and read the state.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use serde_json::json;

use tfcase_validator::internal::LOCK_FILE;

use super::Error;

/// What `providers schema -json` prints for the locked providers. Without a `program`, one on `PATH` is used.
pub(super) fn schemas_of(
    folder: &Path,
    locked: &BTreeMap<String, String>,
    program: Option<&Path>,
) -> Result<Vec<u8>, Error> {
    let plugins = std::path::absolute(plugin_folder(folder))?;
    if locked.is_empty() || !plugins.is_dir() {
        let folder = folder.display();
        return Err(Error::Refused(format!("no provider is installed in {folder}: run `terraform init` there first")));
    }
    let scratch = tempfile::tempdir()?;
    let required: BTreeMap<_, _> =
        locked.keys().enumerate().map(|(n, source)| (format!("p{n}"), json!({ "source": source }))).collect();
    fs::write(scratch.path().join("main.tf.json"), json!({"terraform": {"required_providers": required}}).to_string())?;
    fs::write(scratch.path().join(LOCK_FILE), fs::read(folder.join(LOCK_FILE))?)?;
    fs::write(scratch.path().join("settings.tfrc"), "")?;

    let programs = match program {
        Some(path) if path.components().count() > 1 => vec![std::path::absolute(path)?],
        Some(name) => vec![name.into()],
        None if locked.keys().any(|source| source.starts_with("registry.opentofu.org/")) => {
            vec!["tofu".into(), "terraform".into()]
        }
        None => vec!["terraform".into(), "tofu".into()],
    };
    let plugin_dir = format!("-plugin-dir={}", plugins.display());
    for program in &programs {
        match run(program, scratch.path(), &["init", "-no-color", "-input=false", &plugin_dir]) {
            Err(Error::Io(error)) if error.kind() == io::ErrorKind::NotFound => {}
            ran => return ran.and_then(|_| run(program, scratch.path(), &["providers", "schema", "-json"])),
        }
    }
    let names: Vec<_> = programs.iter().map(|program| format!("`{}`", program.display())).collect();
    Err(Error::Refused(format!(
        "cannot find {}: name it with `--program`, or import the output of `terraform providers schema -json`",
        names.join(" or ")
    )))
}

fn plugin_folder(folder: &Path) -> PathBuf {
    folder.join(env::var_os("TF_DATA_DIR").unwrap_or_else(|| ".terraform".into())).join("providers")
}

/// The installed program of the provider with this full address, for this machine.
pub(super) fn program(folder: &Path, address: &str, version: &str) -> Option<PathBuf> {
    let os = env::consts::OS.replace("macos", "darwin");
    let platform = format!("{os}_{}", env::consts::ARCH.replace("x86_64", "amd64").replace("aarch64", "arm64"));
    let entries = fs::read_dir(plugin_folder(folder).join(address).join(version).join(platform)).ok()?.flatten();
    let programs = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("terraform-provider-"));
    programs.map(|entry| entry.path()).min()
}

fn run(program: &Path, folder: &Path, arguments: &[&str]) -> Result<Vec<u8>, Error> {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).stdin(Stdio::null());
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("TF_")) {
        command.env_remove(name);
    }
    let output = command.env("CHECKPOINT_DISABLE", "1").env("TF_CLI_CONFIG_FILE", "settings.tfrc").output()?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    let printed = String::from_utf8_lossy(&output.stderr).split_whitespace().collect::<Vec<_>>().join(" ");
    Err(Error::Refused(format!("`{} {}` failed: {printed}", program.display(), arguments[0])))
}
