//! conda-forge's builds, through micromamba.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::{Failure, delegate, program_in};
use crate::engine::release::{Package, Program};

pub(super) fn package(package: &Package, staging: &Path) -> Result<PathBuf, Failure> {
    let (name, prefix) = (package_name(&package.program)?, staging.join("prefix"));
    let mut command = micromamba("create")?;
    command.args(["--yes", "--quiet", "--no-deps", "-p"]).arg(&prefix).arg(format!("{name}=={}", package.version));
    delegate(&mut command)?;
    program_in(&prefix, &package.program)
}

pub(super) fn versions(program: &Program) -> Result<Vec<String>, Failure> {
    let printed = delegate(micromamba("search")?.arg("--json").arg(package_name(program)?))?;
    let found: Value = serde_json::from_str(&printed.stdout)
        .map_err(|error| Failure::Refused(format!("`micromamba search --json` printed no JSON: {error}")))?;
    let packages = found["result"]["pkgs"].as_array().into_iter().flatten();
    Ok(packages.filter_map(|package| package["version"].as_str().map(String::from)).collect())
}

fn package_name(program: &Program) -> Result<String, Failure> {
    match program {
        Program::Provider(name) if !name.is_bare() => {
            Err(Failure::Refused("conda-forge has no build of it; give `--source makers`, or a mirror".into()))
        }
        _ => Ok(program.folder_name()),
    }
}

fn micromamba(verb: &str) -> Result<Command, Failure> {
    let mut command = Command::new(which::which("micromamba").map_err(|_| Failure::NoMicromamba)?);
    command.args([verb, "--override-channels", "-c", "conda-forge"]);
    Ok(command)
}
