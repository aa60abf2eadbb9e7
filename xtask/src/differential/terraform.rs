//! Runs the real binary, in a folder of its own and with no provider to install.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::Context;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::complaint::Complaint;

pub(super) type FileSet = BTreeMap<String, String>;

pub(super) struct Terraform {
    binary: PathBuf,
}

impl Terraform {
    pub(super) fn new(binary: &Path) -> anyhow::Result<Self> {
        Ok(Self { binary: binary.canonicalize().with_context(|| format!("cannot find {}", binary.display()))? })
    }

    /// The errors of `validate`; `None` if it crashed.
    pub(super) fn validate(&self, files: &FileSet) -> anyhow::Result<Option<Vec<Complaint>>> {
        let output = self.run(&scratch(files)?, &["validate", "-json", "-no-tests"], "")?;
        let Ok(report) = serde_json::from_slice::<Value>(&output.stdout) else { return Ok(None) };
        Ok(Some(errors(report["diagnostics"].as_array().into_iter().flatten())))
    }

    /// The first plan as `show -json` gives it, or its errors; `None` if it crashed. A call has its folder's name.
    pub(super) fn plan(&self, files: &FileSet) -> anyhow::Result<Option<Result<Value, Vec<Complaint>>>> {
        let scratch = scratch(files)?;
        // `get` would write this too, but not for a module with a mistake, which `plan` then calls not installed.
        let folders = files.keys().filter_map(|path| Some(path.split_once('/')?.0));
        let modules = folders.map(|name| json!({"Key": name, "Source": format!("./{name}"), "Dir": name}));
        let installed = scratch.path().join("root/.terraform/modules");
        std::fs::create_dir_all(&installed)?;
        std::fs::write(installed.join("modules.json"), json!({"Modules": modules.collect::<Vec<_>>()}).to_string())?;
        let output = self.run(&scratch, &["plan", "-json", "-input=false", "-out=../plan"], "")?;
        if output.status.success() {
            let shown = self.run(&scratch, &["show", "-json", "../plan"], "")?;
            return Ok(serde_json::from_slice(&shown.stdout).ok().map(Ok));
        }
        let messages: Vec<Value> =
            serde_json::Deserializer::from_slice(&output.stdout).into_iter().map_while(Result::ok).collect();
        let errors = errors(messages.iter().map(|message| &message["diagnostic"]));
        Ok((!errors.is_empty()).then_some(Err(errors)))
    }

    /// What `console` prints for one expression; `None` if it fails.
    pub(super) fn console(&self, files: &FileSet, expression: &str) -> anyhow::Result<Option<String>> {
        let output = self.run(&scratch(files)?, &["console", "-no-color"], expression)?;
        Ok(output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned()))
    }

    fn run(&self, scratch: &TempDir, arguments: &[&str], input: &str) -> anyhow::Result<Output> {
        let (folder, settings) = (scratch.path().join("root"), scratch.path().join("settings"));
        let mut child = Command::new(&self.binary)
            .args(arguments)
            .current_dir(&folder)
            .env_clear()
            .envs([("HOME", scratch.path()), ("TF_CLI_CONFIG_FILE", &settings)])
            .env("CHECKPOINT_DISABLE", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot run {}", self.binary.display()))?;
        child.stdin.take().context("no standard input")?.write_all(input.as_bytes())?;
        Ok(child.wait_with_output()?)
    }
}

/// A home with empty `settings`, and the files under `root`.
fn scratch(files: &FileSet) -> anyhow::Result<TempDir> {
    let scratch = TempDir::new()?;
    std::fs::write(scratch.path().join("settings"), "")?;
    for (name, text) in files {
        let path = scratch.path().join("root").join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(scratch.path()))?;
        std::fs::write(path, text)?;
    }
    Ok(scratch)
}

fn errors<'a>(diagnostics: impl Iterator<Item = &'a Value>) -> Vec<Complaint> {
    let complaint = |it: &Value| Complaint {
        file: it["range"]["filename"].as_str().unwrap_or_default().into(),
        line: it["range"]["start"]["line"].as_u64().unwrap_or(0) as usize,
        summary: it["summary"].as_str().unwrap_or_default().into(),
    };
    diagnostics.filter(|it| it["severity"] == "error").map(complaint).collect()
}
