//! Takes the embedded schemas and rules from the real provider binaries.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use tfcase::internal::{Interview, installed_program};
use tfcase_validator::internal::{Effort, pack_schemas, with_rules};

/// The release whose built-in provider is embedded.
const TERRAFORM: &str = "1.15.5";

/// In a line of the list, it asks for the provider's rules too.
const WITH_RULES: &str = "+rules";

/// Rebuild the embedded provider schemas and rules that validator/schemas/providers.txt lists
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Only these, as the list names them
    only: Vec<String>,
}

/// One line of the list.
struct Wanted<'a> {
    id: &'a str,
    slice: Vec<String>,
    with_rules: bool,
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

fn parse_list<'a>(list: &'a str) -> Vec<Wanted<'a>> {
    let read = |line: &'a str| {
        let mut words = line.split_whitespace();
        let id = words.next()?;
        let (flags, slice): (Vec<_>, _) = words.map(str::to_owned).partition(|word| word == WITH_RULES);
        Some(Wanted { id, slice, with_rules: !flags.is_empty() })
    };
    list.lines().filter(|line| !line.starts_with('#')).filter_map(read).collect()
}

pub(crate) fn run(args: Args) -> Result<()> {
    let list = fs::read_to_string(folder().join("providers.txt"))?;
    let all = parse_list(&list);
    if let Some(unlisted) = args.only.iter().find(|id| all.iter().all(|wanted| wanted.id != *id)) {
        bail!("`{unlisted}` is not in validator/schemas/providers.txt: add a line for it there");
    }
    for wanted in all.iter().filter(|wanted| args.only.is_empty() || args.only.iter().any(|id| id == wanted.id)) {
        let archive = archive(wanted).with_context(|| format!("cannot get the schema of {}", wanted.id))?;
        fs::write(wanted.file(), &archive)?;
        println!("{}: {} bytes", wanted.id, archive.len());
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

/// An id without a version is the built-in provider.
fn archive(wanted: &Wanted) -> Result<Vec<u8>> {
    let pack = |json: &[u8]| anyhow::Ok(pack_schemas(json, &wanted.slice, Effort::Smallest)?.remove(0).bytes);
    let Some((provider, version)) = wanted.id.split_once('@') else { return pack(&built_in()?) };
    // conda-forge knows a provider by its bare name.
    let name = provider.rsplit('/').next().unwrap_or(provider);
    let mut interview = Interview::start(&install(name, version)?)?;
    let archive = pack(&interview.document(provider)?)?;
    if !wanted.with_rules {
        return Ok(archive);
    }
    let mut learnt = interview.rules(&wanted.slice, &|done, all| eprint!("{}: {done} of {all} types\r", wanted.id))?;
    println!("{}: {}", wanted.id, learnt.tally);
    learnt.rules.retain(|(_, rules)| !rules.blocks.is_empty());
    Ok(with_rules(archive, &learnt.rules, Effort::Smallest)?)
}

/// The built-in provider is no program of its own, so Terraform is asked.
fn built_in() -> Result<Vec<u8>> {
    let (terraform, work) = (install("terraform", TERRAFORM)?, tempfile::tempdir()?);
    fs::write(work.path().join("main.tf"), "provider \"terraform\" {}\n")?;
    let mut command = Command::new(terraform);
    output(command.args(["providers", "schema", "-json"]).current_dir(work.path()).env("CHECKPOINT_DISABLE", "1"))
}

fn install(name: &str, version: &str) -> Result<PathBuf> {
    if installed_program(name, version)?.is_none() {
        let mut cargo = Command::new(env!("CARGO"));
        output(cargo.args(["run", "--package", "tfcase", "--", "engines", "install", &format!("{name}@{version}")]))?;
    }
    installed_program(name, version)?.with_context(|| format!("{name} {version} was not installed"))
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
