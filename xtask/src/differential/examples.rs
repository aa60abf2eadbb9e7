//! Plans the examples of published modules. Their authors apply them, so an error is ours until shown otherwise.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tfcase::DiskFiles;
use tfcase_validator::{PlanOptions, Schemas, Validator};

use super::Disagreement;
use super::complaint::{self, listed, share};

pub(super) fn compare(modules: &[PathBuf]) -> anyhow::Result<(Vec<Disagreement>, String)> {
    let (mut disagreements, mut examples, mut instances) = (Vec::new(), 0, 0);
    for module in modules {
        for folder in folders(&module.join("examples"))? {
            let name = folder.display().to_string();
            let plan =
                Validator::new(&DiskFiles::new(&folder), &Schemas::embedded()).plan(".", &PlanOptions::default());
            let errors = complaint::in_report(plan.report());
            (examples, instances) = (examples + 1, instances + plan.instance_count());
            if !errors.is_empty() {
                disagreements.push(Disagreement { input: name, terraform: "not run".into(), ours: listed(&errors) });
            }
        }
    }
    ensure!(examples > 0, "there is no configuration under examples/");
    let summary =
        format!("accepted: {}\ninstances planned: {instances}", share(examples - disagreements.len(), examples));
    Ok((disagreements, summary))
}

/// The folders directly under this one that hold a configuration.
fn folders(examples: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(examples).with_context(|| format!("cannot read {}", examples.display()))?;
    let is_code = |entry: std::fs::DirEntry| entry.path().extension().is_some_and(|ending| ending == "tf");
    let paths = entries.flatten().map(|entry| entry.path());
    Ok(paths.filter(|path| path.read_dir().is_ok_and(|inside| inside.flatten().any(is_code))).collect())
}
