//! Runs the real binary, in a folder of its own and with no provider to install.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::Context;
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
        let output = self.run(files, &["validate", "-json", "-no-tests"], "")?;
        let Ok(report) = serde_json::from_slice::<serde_json::Value>(&output.stdout) else { return Ok(None) };
        let errors = report["diagnostics"].as_array().into_iter().flatten().filter(|it| it["severity"] == "error");
        let complaint = |it: &serde_json::Value| Complaint {
            file: it["range"]["filename"].as_str().unwrap_or_default().into(),
            line: it["range"]["start"]["line"].as_u64().unwrap_or(0) as usize,
            summary: it["summary"].as_str().unwrap_or_default().into(),
        };
        Ok(Some(errors.map(complaint).collect()))
    }

    /// What `console` prints for one expression; `None` if it fails.
    pub(super) fn console(&self, files: &FileSet, expression: &str) -> anyhow::Result<Option<String>> {
        let output = self.run(files, &["console", "-no-color"], expression)?;
        Ok(output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned()))
    }

    fn run(&self, files: &FileSet, arguments: &[&str], input: &str) -> anyhow::Result<Output> {
        let scratch = TempDir::new()?;
        let (folder, settings) = (scratch.path().join("root"), scratch.path().join("settings"));
        std::fs::write(&settings, "")?;
        for (name, text) in files {
            let path = folder.join(name);
            std::fs::create_dir_all(path.parent().unwrap_or(&folder))?;
            std::fs::write(path, text)?;
        }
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
