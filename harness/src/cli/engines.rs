//! `tfcase engines`: installs and lists the real releases.

use std::collections::BTreeSet;
use std::error::Error;

use serde_json::json;

use super::options::CorpusOption;
use super::{CommandResult, Exit, console};
use crate::corpus::release_id::ReleaseId;
use crate::corpus::{Corpus, CorpusError, EnginesFile, Selection};
use crate::engine::release::{self, ALL, InstallError, InstalledReleases, Package, Settings};
use crate::output::{counted, escape};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Bring releases, their providers and those that cases pin from conda-forge, with micromamba
    Install {
        /// Such as terraform@1.15.5, or terraform@1.15.5+aws@5.100.0 [default: all in engines.yaml]
        #[arg(value_name = "RELEASE")]
        releases: Vec<String>,
    },
    /// List the releases in engines.yaml, and which of them are installed
    List {
        /// Print an array with an object for each
        #[arg(long)]
        json: bool,
    },
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let corpus = match place.open() {
        Err(CorpusError::NotFound) => None,
        found => Some(found?),
    };
    let installed = InstalledReleases::new(
        corpus.as_ref().map(EnginesFile::of).transpose()?.unwrap_or_default(),
        Settings::default(),
    )?;
    match &args.command {
        Command::Install { releases } => install(&installed, &chosen(&installed, releases)?, corpus.as_ref()),
        Command::List { json } => list(&installed, *json),
    }
}

fn chosen(installed: &InstalledReleases, names: &[String]) -> Result<Vec<ReleaseId>, Box<dyn Error + Send + Sync>> {
    if names.is_empty() || names.iter().any(|name| name == ALL) {
        return Ok(installed.engines_file.releases().cloned().collect());
    }
    Ok(names.iter().map(|name| name.parse()).collect::<Result<_, _>>()?)
}

/// A release's own package, and those of its providers.
fn packages(installed: &InstalledReleases, id: &ReleaseId) -> Vec<Package> {
    let providers = installed.engines_file.providers(id);
    let providers = providers.iter().map(|(name, version)| Package::provider(name, version));
    std::iter::once(Package::release(id)).chain(providers).collect()
}

/// The providers that cases pin. A case that cannot be read is for `run` to report.
fn pinned(corpus: &Corpus) -> BTreeSet<Package> {
    let cases = corpus.select(&Selection::default()).unwrap_or_default();
    let inputs = cases.iter().filter_map(|file| Some(corpus.load(file).ok()?.input));
    inputs
        .flat_map(|input| {
            release::pins(&input).map(|(name, version)| Package::provider(&name, &version)).collect::<Vec<_>>()
        })
        .collect()
}

fn install(installed: &InstalledReleases, releases: &[ReleaseId], corpus: Option<&Corpus>) -> CommandResult {
    let needed: BTreeSet<Package> = releases.iter().flat_map(|id| packages(installed, id)).collect();
    let pinned = corpus.map(pinned).unwrap_or_default();
    let store = installed.store();
    let lacking: Vec<&Package> =
        needed.iter().chain(pinned.difference(&needed)).filter(|it| store.find(it).is_none()).collect();
    let (mut installed, mut failed) = (0, 0);
    for (index, package) in lacking.iter().enumerate() {
        console::note(&format!("[{}/{}] installing {package}", index + 1, lacking.len()));
        match store.install(package) {
            Ok(()) => installed += 1,
            Err(error @ InstallError::Refused(..)) if needed.contains(package) => {
                console::note(&format!("error: {error}"));
                failed += 1;
            }
            Err(error @ InstallError::Refused(..)) => {
                console::note(&format!("warning: cases that pin it will be skipped: {error}"))
            }
            Err(error) => return Err(error.into()),
        }
    }
    if failed > 0 {
        return Err(format!("{} could not be installed; the rest are in place", counted(failed, "package")).into());
    }
    let (ready, place) = (counted(releases.len(), "release"), store.folder().display());
    console::line(&format!("{ready} ready in {place}; {} newly installed", counted(installed, "package")))?;
    Ok(Exit::Success)
}

fn list(installed: &InstalledReleases, as_json: bool) -> CommandResult {
    let mut objects = Vec::new();
    let width = installed.engines_file.releases().map(|id| id.to_string().len()).max().unwrap_or_default();
    for id in installed.engines_file.releases() {
        let (program, reference) =
            (installed.store().find(&Package::release(id)), *id == installed.engines_file.reference);
        let lacking =
            packages(installed, id).iter().filter(|package| installed.store().find(package).is_none()).count();
        let providers = installed.engines_file.providers(id);
        if as_json {
            let path = program.map(|path| path.to_string_lossy().into_owned());
            objects.push(json!({"name": id, "reference": reference, "installed": lacking == 0, "path": path, "providers": providers}));
            continue;
        }
        let state = match (program, lacking) {
            (None, _) => "not installed".into(),
            (_, 0) => "installed".into(),
            _ => format!("lacks {}", counted(lacking, "provider")),
        };
        let providers = counted(providers.len(), "provider");
        console::line(&format!(
            "{id:width$}  {state:18}  {providers}{}",
            if reference { "  (reference)" } else { "" }
        ))?;
    }
    if as_json {
        console::print(&escape::json(&objects.into()))?;
    }
    Ok(Exit::Success)
}
