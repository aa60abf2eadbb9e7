//! Takes the embedded schemas from the real provider binaries.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use tfcase_validator::internal::{Effort, pack_schemas};

/// The release that is asked for the schemas, and whose built-in provider is embedded.
const TERRAFORM: &str = "terraform=1.15.5";

/// Rebuild the embedded provider schemas that validator/schemas/providers.txt lists (needs micromamba)
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Only these, as the list names them
    only: Vec<String>,
}

/// One line of the list.
struct Wanted<'a> {
    id: &'a str,
    slice: Vec<String>,
}

impl Wanted<'_> {
    fn file(&self) -> PathBuf {
        let name = format!("{}.zst", self.id.replace('/', "+"));
        folder().join(if self.slice.is_empty() { "whole" } else { "slices" }).join(name)
    }
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../validator/schemas")
}

fn parse_list(list: &str) -> Vec<Wanted<'_>> {
    let lines = list.lines().filter(|line| !line.starts_with('#')).map(str::split_whitespace);
    lines
        .filter_map(|mut words| Some(Wanted { id: words.next()?, slice: words.map(str::to_owned).collect() }))
        .collect()
}

pub(crate) fn run(args: Args) -> Result<()> {
    let list = fs::read_to_string(folder().join("providers.txt"))?;
    let all = parse_list(&list);
    if let Some(unlisted) = args.only.iter().find(|id| all.iter().all(|wanted| wanted.id != *id)) {
        bail!("`{unlisted}` is not in validator/schemas/providers.txt: add a line for it there");
    }
    let tools = tempfile::tempdir()?;
    let terraform = install(TERRAFORM, &tools.path().join("terraform"))?.join("bin/terraform");
    for wanted in all.iter().filter(|wanted| args.only.is_empty() || args.only.iter().any(|id| id == wanted.id)) {
        let json = ask(&terraform, wanted.id).with_context(|| format!("cannot get the schema of {}", wanted.id))?;
        let packed = pack_schemas(&json, &wanted.slice, Effort::Smallest)?.remove(0);
        fs::write(wanted.file(), &packed.bytes)?;
        println!("{}: {} bytes", wanted.id, packed.bytes.len());
    }
    for stale in stored()?.iter().filter(|file| all.iter().all(|wanted| wanted.file() != **file)) {
        fs::remove_file(stale)?;
    }
    Ok(())
}

fn stored() -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder().join("whole"))?.chain(fs::read_dir(folder().join("slices"))?);
    entries.map(|entry| Ok(entry?.path())).collect()
}

/// What Terraform prints for one provider. An id without a version is the built-in provider.
fn ask(terraform: &Path, id: &str) -> Result<Vec<u8>> {
    let work = tempfile::tempdir()?;
    let mirror = work.path().join("mirror");
    fs::create_dir(&mirror)?;
    let mut name = id;
    if let Some((provider, version)) = id.split_once('@') {
        // A schema does not depend on the address at which its provider is installed.
        name = provider.rsplit('/').next().unwrap_or(provider);
        let package = format!("terraform-provider-{name}");
        let prefix = install(&format!("{package}={version}"), &work.path().join("provider"))?;
        let place = format!("registry.terraform.io/hashicorp/{name}/{version}/{}", platform());
        // Newer packages hold a mirror's tree; older ones only the binary.
        let found = [prefix.join("plugins").join(&place), prefix.join("bin")].into_iter().find(|path| path.is_dir());
        let target = mirror.join(&place);
        fs::create_dir_all(target.parent().unwrap_or(&mirror))?;
        fs::rename(found.context("the package holds no provider")?, target)?;
    }
    fs::write(work.path().join("main.tf"), format!("provider \"{name}\" {{}}\n"))?;
    fs::write(work.path().join("settings.tfrc"), "")?;
    let run = |arguments: &[&str]| {
        let mut command = Command::new(terraform);
        command.args(arguments).current_dir(work.path());
        output(command.env("CHECKPOINT_DISABLE", "1").env("TF_CLI_CONFIG_FILE", "settings.tfrc"))
    };
    run(&["init", "-backend=false", "-plugin-dir=mirror"])?;
    run(&["providers", "schema", "-json"])
}

fn platform() -> String {
    let os = std::env::consts::OS.replace("macos", "darwin");
    format!("{os}_{}", std::env::consts::ARCH.replace("x86_64", "amd64").replace("aarch64", "arm64"))
}

fn install(package: &str, prefix: &Path) -> Result<PathBuf> {
    let mut command = Command::new("micromamba");
    output(command.args(["create", "--quiet", "--yes", "--no-deps", "-c", "conda-forge", package, "-p"]).arg(prefix))?;
    Ok(prefix.to_owned())
}

fn output(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed");
    Ok(output.stdout)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Wanted, folder, parse_list, stored};

    #[test]
    fn the_stored_schemas_are_those_listed() {
        let list = std::fs::read_to_string(folder().join("providers.txt")).unwrap();
        let listed: BTreeSet<_> = parse_list(&list).iter().map(Wanted::file).collect();
        assert_eq!(listed, stored().unwrap().into_iter().collect());
    }
}
