//! `tfcase schema import`: keeps a provider's schema and, where its program is at hand, its rules.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tfcase_validator::internal::{Version, embeds_rules};

use super::{tell, versioned};
use crate::cli::console;
use crate::corpus::release_id::{ProviderName, provider_at_version};
use crate::corpus::schemas::{self, Imported};
use crate::engine::interview::{Interview, installed_program};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// How a program's file starts: ELF, Mach-O, universal Mach-O, Windows, and a script.
const PROGRAM_STARTS: [&[u8]; 5] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ", b"#!"];

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A folder where `terraform init` has run, a provider's program, an installed NAME@VERSION, or the output of
    /// `terraform providers schema -json` (`-`: stdin)
    #[arg(default_value = ".")]
    source: PathBuf,
    /// The version of a provider in the file, or whose program this is [default: from the lock file beside the file,
    /// or from the program's name]
    #[arg(long = "provider", value_name = "NAME@VERSION", value_parser = versioned)]
    versions: Vec<(String, String)>,
    /// The program that reads a folder's providers [default: `terraform` or `tofu` on PATH]
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
    /// Keep only the schemas: learning the rules of a large provider takes minutes
    #[arg(long)]
    no_rules: bool,
    /// Learn the rules of this type only, as in aws_vpc, data.aws_ami or provider
    #[arg(long = "type", value_name = "TYPE", conflicts_with = "no_rules")]
    types: Vec<String>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let imported = match provider_program(args)? {
        Some((program, provider)) => import_program(args, &program, &provider)?,
        None => import_documents(args)?,
    };
    if imported.iter().any(|imported| imported.version.is_none()) {
        console::note(
            "note: a schema without a version is used only where no other fits, and a case cannot pin it; \
             `--provider NAME@VERSION` gives it one",
        );
    }
    Ok(())
}

fn import_program(args: &Args, program: &Path, provider: &Imported) -> Result<Vec<Imported>> {
    let failed = |error: io::Error| format!("cannot ask {}: {error}", args.source.display());
    let mut interview = Interview::start(program).map_err(failed)?;
    let document = interview.document(&provider.source).map_err(failed)?;
    let imported = schemas::import_document(&document, program, provider)?;
    tell("imported", &imported)?;
    for provider in imported.iter().filter(|_| !args.no_rules) {
        learn_rules(&mut interview, provider, &args.types).map_err(failed)?;
    }
    Ok(imported)
}

fn import_documents(args: &Args) -> Result<Vec<Imported>> {
    if !args.types.is_empty() {
        return Err("`--type` is for one provider: name its program, or NAME@VERSION".into());
    }
    let imported = schemas::import(&args.source, &args.versions, args.program.as_deref())?;
    tell("imported", &imported)?;
    // What `init` installs is the published release, so there is nothing to learn about one that is built in.
    let is_new = |it: &&Imported| !it.version.as_ref().is_some_and(|version| embeds_rules(&it.source, version));
    for provider in imported.iter().filter(|_| args.source.is_dir() && !args.no_rules).filter(is_new) {
        let program = provider.program_in(&args.source).ok_or_else(|| io::Error::other("its program is not there"));
        if let Err(why) = program.and_then(|program| learn_rules(&mut Interview::start(&program)?, provider, &[])) {
            console::note(&format!("warning: the rules of {provider} were not learnt: {why}"));
        }
    }
    Ok(imported)
}

fn learn_rules(interview: &mut Interview, provider: &Imported, types: &[String]) -> io::Result<()> {
    console::note(&format!("asking {provider} for its rules; if this is interrupted, it goes on when run again"));
    let bar = console::progress(0).with_message("types");
    let learnt = interview.rules(types, &|done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })?;
    drop(bar);
    provider.add_rules(&learnt.rules)?;
    console::line(&format!("learnt the rules of {provider}: {}", learnt.tally))
}

/// The one provider's program that the source names, if it does, and what to import it as.
fn provider_program(args: &Args) -> Result<Option<(PathBuf, Imported)>> {
    let source = &args.source;
    let installed = source.to_str().filter(|_| !source.exists()).and_then(|text| provider_at_version(text).ok());
    let (program, own) = match installed {
        Some((name, version)) => {
            let missing =
                || format!("{name} {version} is not installed; run `tfcase engines install {name}@{version}`");
            let program = installed_program(&name.to_string(), &version.to_string())?.ok_or_else(missing)?;
            (program, Some((name, Some(version.to_string()))))
        }
        None if is_program(source) => (source.clone(), named_by_file(source)),
        None => return Ok(None),
    };
    let (name, version) = match &args.versions[..] {
        [] => {
            own.ok_or_else(|| format!("say which provider {} is: `--provider acme/widget@1.0.0`", source.display()))?
        }
        [(name, version)] => (name.parse()?, Some(version.clone())),
        _ => return Err("a program is one provider: give `--provider` once".into()),
    };
    Ok(Some((program, Imported { source: name.source(), version })))
}

/// Judged by its first bytes, as on some file systems every file may be run. Those of a pipe would be lost.
fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && PROGRAM_STARTS.iter().any(|known| start.starts_with(known))
}

/// Reads `terraform-provider-aws` or `terraform-provider-aws_v5.100.0_x5`.
fn named_by_file(program: &Path) -> Option<(ProviderName, Option<String>)> {
    let file = program.file_name()?.to_str()?.trim_end_matches(".exe");
    let mut parts = file.strip_prefix("terraform-provider-")?.split('_');
    let name = parts.next()?.parse().ok()?;
    let version = parts.next().and_then(|part| Version::parse_whole(part.trim_start_matches('v')).ok());
    Some((name, version.map(|version| version.to_string())))
}
