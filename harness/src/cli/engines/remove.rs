//! `tfcase engines remove`.

use std::collections::BTreeSet;
use std::error::Error;

use indicatif::DecimalBytes;

use super::{Named, pinned};
use crate::cli::{CommandResult, Exit, console};
use crate::corpus::Corpus;
use crate::corpus::release_id::ReleaseId;
use crate::engine::release::{ALL, InstalledReleases, Package, Program};
use crate::output::counted;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A release, with the providers that no other installed one uses; a provider, such as aws@5.100.0; or all
    #[arg(value_name = "NAME", required_unless_present = "unused")]
    names: Vec<String>,
    /// Remove whatever neither engines.yaml nor a case's pin calls for, such as what `bisect --install` brought
    #[arg(long, conflicts_with = "names")]
    unused: bool,
    /// Only say what would be removed
    #[arg(long)]
    dry_run: bool,
}

pub(super) fn run(args: &Args, installed: &InstalledReleases, corpus: Option<&Corpus>) -> CommandResult {
    let store = installed.store();
    let mut packages = store.packages();
    if args.unused {
        let mut used = corpus.map(pinned).unwrap_or_default();
        used.extend(Named::listed(installed).iter().flat_map(|release| release.packages(installed)));
        packages.retain(|package| !used.contains(package));
    } else if !args.names.iter().any(|name| name == ALL) {
        packages = with_their_providers(installed, &args.names, &packages, corpus)?;
    }

    let (verb, mut bytes) = (if args.dry_run { "would remove" } else { "removed" }, 0);
    for package in &packages {
        bytes += match store.find(package).filter(|_| args.dry_run) {
            Some(program) => std::fs::metadata(program)?.len(),
            None => store.remove(package).map_err(|error| format!("cannot remove {package}: {error}"))?,
        };
        console::line(&format!("{verb} {package}"))?;
    }
    console::line(&format!("{verb} {} in all, {}", counted(packages.len(), "package"), DecimalBytes(bytes)))?;
    Ok(Exit::Success)
}

/// What is named, and the providers of the named releases that nothing else calls for.
fn with_their_providers(
    installed: &InstalledReleases,
    names: &[String],
    present: &BTreeSet<Package>,
    corpus: Option<&Corpus>,
) -> Result<BTreeSet<Package>, Box<dyn Error + Send + Sync>> {
    let (mut chosen, mut providers) = (BTreeSet::new(), BTreeSet::new());
    for name in names {
        let named: Named = name.parse()?;
        let own = match &named {
            Named::Release(id) => Package::release(id),
            Named::Provider(package) => package.clone(),
        };
        if !present.contains(&own) {
            return Err(format!("{own} is not installed, and nothing was removed").into());
        }
        chosen.insert(own);
        providers.extend(named.packages(installed));
    }
    let mut kept = corpus.map(pinned).unwrap_or_default();
    for Package { program, version } in present.difference(&chosen) {
        if let Program::Release(product) = *program {
            kept.extend(Named::Release(ReleaseId::new(product, version.clone())).packages(installed));
        }
    }
    chosen.extend(providers.into_iter().filter(|package| present.contains(package) && !kept.contains(package)));
    Ok(chosen)
}
