//! Finds out which release a program is, and which program stands behind a version manager's shim.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::process::{self, ProcessOutput, TempFolder};
use super::sandbox::{SWITCH, Sandbox};
use crate::corpus::release_id::ReleaseId;

/// The release, and the program that can run it with nothing of the user's around it.
pub(super) fn identify(program: &Path, limit: Duration) -> Result<(ReleaseId, PathBuf), String> {
    // A shim chooses by the user's environment and folder. Asked to log, the release that it starts names its own path.
    let mut command = Command::new(program);
    command.arg("version").envs([("TF_LOG", "INFO"), ("CHECKPOINT_DISABLE", "1")]);
    for variable in ["TF_LOG_PATH", "TF_LOG_CORE", "TF_CLI_ARGS", "TF_CLI_ARGS_version"] {
        command.env_remove(variable);
    }
    let as_the_user = finished(process::run(&mut command, limit))?;
    let id = release_in(&as_the_user)?;
    let program = logged_program(&as_the_user.stderr).unwrap_or_else(|| program.into());

    let home = TempFolder::new().map_err(|error| error.to_string())?;
    let sandbox = Sandbox::new(home.path(), [&*program]);
    let confined = finished(process::run_in(&sandbox, sandbox.command(&program).arg("version"), limit));
    match confined.and_then(|printed| release_in(&printed)) {
        Ok(same) if same == id => Ok((id, program)),
        other => Err(format!(
            "it is {id} for you, but without your files and environment {}; give the path of the program itself, \
             or try {SWITCH}=off",
            other.map_or_else(|why| why, |other| format!("it is {other}"))
        )),
    }
}

fn finished(printed: std::io::Result<Option<ProcessOutput>>) -> Result<ProcessOutput, String> {
    printed.map_err(|error| error.to_string())?.ok_or_else(|| "it timed out".into())
}

/// A shim may print lines of its own first.
fn release_in(printed: &ProcessOutput) -> Result<ReleaseId, String> {
    let lines = || printed.stdout.lines().chain(printed.stderr.lines());
    let release = |line: &str| {
        let (product, rest) = line.split_once(" v")?;
        format!("{}@{}", product.to_lowercase(), rest.split([' ', '+']).next()?).parse().ok()
    };
    lines().find_map(release).ok_or_else(|| format!("it said `{}`", lines().next().unwrap_or_default()))
}

/// The first of `CLI args: []string{"/usr/bin/terraform", "version"}`.
fn logged_program(log: &str) -> Option<PathBuf> {
    let (_, arguments) = log.split_once("CLI args: []string{")?;
    let program: PathBuf = serde_json::Deserializer::from_str(arguments).into_iter().next()?.ok()?;
    std::path::absolute(which::which(program).ok()?).ok()
}
