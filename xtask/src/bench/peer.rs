//! A real Terraform or OpenTofu, run offline on a copy of a module.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};

use super::timer::{Cost, median};

pub(super) struct Peer {
    /// As the binary names itself: "Terraform v1.15.5".
    pub name: String,
    binary: PathBuf,
    plugins: PathBuf,
    tfcase: PathBuf,
    settings: tempfile::NamedTempFile,
}

impl Peer {
    pub(super) fn new(binary: &Path, plugins: &Path, tfcase: &Path) -> anyhow::Result<Self> {
        let (binary, plugins) = (std::path::absolute(binary)?, std::path::absolute(plugins)?);
        let mut peer = Self {
            name: String::new(),
            binary,
            plugins,
            tfcase: tfcase.into(),
            settings: tempfile::NamedTempFile::new()?,
        };
        let version = peer.command(&std::env::temp_dir()).arg("version").output();
        let version = version.with_context(|| format!("cannot run {}", peer.binary.display()))?;
        peer.name = String::from_utf8_lossy(&version.stdout).lines().next().unwrap_or_default().into();
        Ok(peer)
    }

    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.binary);
        command.current_dir(folder).env("CHECKPOINT_DISABLE", "1").env("TF_CLI_CONFIG_FILE", self.settings.path());
        command
    }

    fn init(&self, folder: &Path) -> anyhow::Result<bool> {
        let mut init = self.command(folder);
        Ok(init.args(["init", "-backend=false", "-plugin-dir"]).arg(&self.plugins).output()?.status.success())
    }

    /// The cost of `test` alone in a folder that it may write to, and how many instances its one run plans.
    pub(super) fn test(&self, folder: &Path, runs: usize) -> anyhow::Result<(Cost, usize)> {
        ensure!(self.init(folder)?, "{} could not initialise {}", self.name, folder.display());
        // This run also fills the file cache.
        let shown = self.command(folder).args(["test", "-verbose", "-no-color"]).output()?;
        ensure!(shown.status.success(), "the test failed: {}", String::from_utf8_lossy(&shown.stderr));
        let shown = String::from_utf8_lossy(&shown.stdout);
        let instances = shown.matches(" will be created").count() + shown.matches(" will be read during apply").count();
        Ok((median(runs, self.command(folder).arg("test"))?, instances))
    }

    /// The cost of `validate` alone, summed over the folders that it finds valid, and how many those are.
    pub(super) fn validate(&self, module: &Path, recursive: bool, runs: usize) -> anyhow::Result<(Cost, usize)> {
        let copy = tempfile::tempdir()?;
        let mut folders = Vec::new();
        copy_tree(module, copy.path(), &mut folders)?;
        folders.retain(|folder| recursive || folder == copy.path());
        let mut costs = Vec::new();
        for folder in &folders {
            if !is_local(&self.tfcase, folder)? {
                continue;
            }
            // The first `validate` also fills the file cache.
            if self.init(folder)? && self.command(folder).arg("validate").output()?.status.success() {
                costs.push(median(runs, self.command(folder).arg("validate"))?);
            }
        }
        ensure!(!costs.is_empty(), "{} could not initialise and validate {}", self.name, module.display());
        let add =
            |a: Cost, b: Cost| Cost { seconds: a.seconds + b.seconds, megabytes: a.megabytes.max(b.megabytes), ..a };
        Ok((costs[1..].iter().copied().fold(costs[0], add), costs.len()))
    }
}

/// Whether `init` would have no module to download.
fn is_local(tfcase: &Path, folder: &Path) -> anyhow::Result<bool> {
    let report = Command::new(tfcase).args(["validate", "--json"]).current_dir(folder).output()?;
    Ok(!String::from_utf8_lossy(&report.stdout).contains("\"module-not-installed\""))
}

/// Copies all but hidden files, and lists the folders of the copy that hold a configuration.
pub(super) fn copy_tree(from: &Path, to: &Path, modules: &mut Vec<PathBuf>) -> anyhow::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from).with_context(|| format!("cannot read {}", from.display()))? {
        let entry = entry?;
        let (name, kind) = (entry.file_name().to_string_lossy().into_owned(), entry.file_type()?);
        if kind.is_dir() && !name.starts_with('.') {
            copy_tree(&entry.path(), &to.join(name), modules)?;
        } else if kind.is_file() && !name.starts_with('.') {
            if name.ends_with(".tf") && !modules.iter().any(|module| module == to) {
                modules.push(to.into());
            }
            fs::copy(entry.path(), to.join(name))?;
        }
    }
    Ok(())
}
