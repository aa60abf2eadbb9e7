//! `tfcase engines`: installs, lists and removes real releases and providers.

mod install;
mod remove;

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use serde_json::json;

use super::options::CorpusOption;
use super::sources::{InstallProgress, SourceOptions};
use super::{CommandResult, Exit, console};
use crate::corpus::release_id::{self, BadName, Product, ReleaseId};
use crate::corpus::{Corpus, CorpusError, EnginesFile, Selection};
use crate::engine::release::install::Installer;
use crate::engine::release::{self, ALL, InstalledReleases, Package, Program, Settings};
use crate::output::{counted, escape};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Install releases with their providers, or single providers
    Install {
        /// Such as terraform@1.15.5, terraform@1.15.5+aws@5.100.0 or acme/widget@1.2.0 [default: all in engines.yaml]
        #[arg(value_name = "NAME")]
        names: Vec<String>,
        /// Where a named version cannot be had, take the nearest that can
        #[arg(long)]
        nearest: bool,
        /// Copy the providers that this file-system mirror has from it
        #[arg(long, value_name = "DIR")]
        provider_mirror: Option<PathBuf>,
        #[command(flatten)]
        sources: SourceOptions,
    },
    /// List the releases in engines.yaml, and which of them are installed
    List {
        /// Print an array with an object for each
        #[arg(long)]
        json: bool,
    },
    /// List the versions of a release or a provider that can be installed
    Available {
        /// terraform, opentofu, or a provider such as aws or acme/widget
        #[arg(value_name = "NAME")]
        program: Program,
        /// Print an array with an object for each
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        sources: SourceOptions,
    },
    /// Remove installed releases and providers
    Remove(remove::Args),
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let corpus = match place.open() {
        Err(CorpusError::NotFound) => None,
        found => Some(found?),
    };
    let mirror = match &args.command {
        Command::Install { provider_mirror, .. } => provider_mirror.clone(),
        _ => None,
    };
    let engines_file = corpus.as_ref().map(EnginesFile::of).transpose()?.unwrap_or_default();
    let installed = InstalledReleases::new(engines_file, Settings { mirror, ..Settings::default() })?;
    let progress = InstallProgress::default();
    match &args.command {
        Command::Install { names, nearest, sources, .. } => {
            let installer = sources.installer(&installed, &progress)?;
            let mut named: Vec<Named> =
                names.iter().filter(|name| *name != ALL).map(|name| name.parse()).collect::<Result<_, _>>()?;
            if *nearest {
                named = install::nearest(&installer, &named)?;
            }
            if names.is_empty() || names.iter().any(|name| name == ALL) {
                named.extend(Named::listed(&installed));
            }
            install::run(&installer, &progress, &named, corpus.as_ref())
        }
        Command::List { json } => list(&installed, *json),
        Command::Available { program, json, sources } => {
            available(&sources.installer(&installed, &progress)?, program, *json)
        }
        Command::Remove(args) => remove::run(args, &installed, corpus.as_ref()),
    }
}

/// What an argument of `install` or `remove` stands for.
#[derive(Debug, PartialEq)]
enum Named {
    Release(ReleaseId),
    Provider(Package),
}

impl Named {
    fn listed(installed: &InstalledReleases) -> Vec<Self> {
        installed.engines_file.releases().cloned().map(Self::Release).collect()
    }

    /// Its own package, and those of a release's providers.
    fn packages(&self, installed: &InstalledReleases) -> Vec<Package> {
        match self {
            Self::Provider(package) => vec![package.clone()],
            Self::Release(id) => {
                let providers = installed.engines_file.providers(id);
                let providers = providers.iter().map(|(name, version)| Package::provider(name, version));
                std::iter::once(Package::release(id)).chain(providers).collect()
            }
        }
    }
}

impl FromStr for Named {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        match text.split_once('@') {
            Some((name, _)) if Product::named(name).is_none() && !text.contains('+') => {
                let (name, version) = release_id::provider_at_version(text)?;
                Ok(Self::Provider(Package::provider(&name, &version)))
            }
            _ => text.parse().map(Self::Release),
        }
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Release(id) => id.fmt(f),
            Self::Provider(package) => f.write_str(&package.argument()),
        }
    }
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

fn available(installer: &Installer<'_>, program: &Program, as_json: bool) -> CommandResult {
    let (versions, here) = (installer.versions(program)?, installer.installed.store().versions(program));
    if as_json {
        let objects = versions.iter().map(|version| json!({"version": version, "installed": here.contains(version)}));
        console::print(&escape::json(&objects.collect()))?;
        return Ok(Exit::Success);
    }
    for version in &versions {
        console::line(&format!("{version}{}", if here.contains(version) { "  (installed)" } else { "" }))?;
    }
    Ok(Exit::Success)
}

fn list(installed: &InstalledReleases, as_json: bool) -> CommandResult {
    let mut objects = Vec::new();
    let width = installed.engines_file.releases().map(|id| id.to_string().len()).max().unwrap_or_default();
    for id in installed.engines_file.releases() {
        let (program, reference) =
            (installed.store().find(&Package::release(id)), *id == installed.engines_file.reference);
        let packages = Named::Release(id.clone()).packages(installed);
        let lacking = packages.iter().filter(|package| installed.store().find(package).is_none()).count();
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
