//! `tfcase bisect`: the release, or the version of a provider, at which the result of a case changes.

use std::error::Error;

use tfcase_validator::internal::Version;

use super::options::CorpusOption;
use super::releases::{ReleaseOptions, used_provider};
use super::sources::{InstallProgress, SourceOptions};
use super::{CommandResult, Exit, console};
use crate::check::replay::{Bisect, Varied};
use crate::corpus::LoadedCase;
use crate::corpus::release_id::{Product, ProviderName};
use crate::engine::release::install::Installer;
use crate::engine::release::{InstalledReleases, Package};
use crate::output::{self, counted, escape};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The id or the path of a case
    case: String,
    /// Go through the versions of this provider, and not through releases
    #[arg(long, value_name = "NAME")]
    provider: Option<ProviderName>,
    /// terraform or opentofu; with --provider, the release that runs it [default: as the reference release]
    #[arg(long, value_name = "NAME")]
    engine: Option<String>,
    /// The oldest version to try [default: the oldest there is; with --install, no release older than engines.yaml's]
    #[arg(long, value_name = "VERSION", value_parser = Version::parse_whole)]
    from: Option<Version>,
    /// The newest version to try [default: the newest there is]
    #[arg(long, value_name = "VERSION", value_parser = Version::parse_whole)]
    to: Option<Version>,
    /// Choose among all the versions that can be installed, and install those that are tried
    #[arg(long)]
    install: bool,
    /// Print one object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    installed: ReleaseOptions,
    #[command(flatten)]
    sources: SourceOptions,
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let corpus = place.open()?;
    let (loaded, installed) = (corpus.load(&corpus.case(&args.case)?)?, args.installed.open(&corpus)?);
    args.installed.check_used_by(&loaded.input)?;
    let progress = InstallProgress::default();
    let installer = args.install.then(|| args.sources.installer(&installed, &progress)).transpose()?;
    let installer = installer.as_ref();
    let varied = varied(args, &loaded, &installed, installer)?;
    let versions = versions(args, &varied, &installed, installer)?;

    let program = varied.program();
    let bisect = Bisect { loaded: &loaded, installed: &installed, installer, varied, versions };
    let bisection = bisect.run(|trial| console::note(&output::trial(&program.to_string(), trial)));
    if bisection.ran().count() < 2 {
        return Err(format!("fewer than two versions of {program} ran the case, so nothing was compared").into());
    }
    let text = if args.json { escape::json(&serde_json::json!(bisection)) } else { output::bisection(&bisection) };
    console::print(&text)?;
    if !args.install {
        console::note("only installed versions were tried; --install chooses among all");
    }
    Ok(Exit::success_if(bisection.found.is_some()))
}

fn varied(
    args: &Args,
    loaded: &LoadedCase,
    installed: &InstalledReleases,
    installer: Option<&Installer<'_>>,
) -> Result<Varied, Box<dyn Error + Send + Sync>> {
    let reference = &installed.engines_file.reference;
    let Some(name) = &args.provider else {
        let product = args.engine.as_deref().map_or(Some(reference.product), Product::named);
        return Ok(Varied::Release(product.ok_or("without --provider, --engine is terraform or opentofu")?));
    };
    let name = used_provider(name, [&loaded.input])?;
    let engine = args.engine.clone().unwrap_or_else(|| reference.to_string());
    if let (Some(installer), Ok(id)) = (installer, engine.parse()) {
        installer.install(&Package::release(&id))?;
    }
    let release = installed.release(&engine)?;
    release.program()?;
    Ok(Varied::Provider { name, on: Box::new(release) })
}

fn versions(
    args: &Args,
    varied: &Varied,
    installed: &InstalledReleases,
    installer: Option<&Installer<'_>>,
) -> Result<Vec<Version>, Box<dyn Error + Send + Sync>> {
    let program = varied.program();
    let mut versions = installed.store().versions(&program);
    let oldest_listed = match varied {
        Varied::Release(product) => installed.engines_file.releases().find(|id| id.product == *product),
        Varied::Provider { name, .. } => {
            versions.extend(installed.mirrored_versions(name));
            None
        }
    };
    let ends = [&args.from, &args.to].map(Option::as_ref);
    if let Some(installer) = installer {
        let floor = oldest_listed.map(|id| &id.version).filter(|_| args.from.is_none());
        let is_wanted = |version: &Version| {
            ends.contains(&Some(version)) || !version.is_prerelease() && floor.is_none_or(|floor| version >= floor)
        };
        versions.extend(installer.versions(&program)?.into_iter().filter(is_wanted));
    }
    versions.retain(|version| ends[0].is_none_or(|from| version >= from) && ends[1].is_none_or(|to| version <= to));
    if versions.len() < 2 {
        let (count, advice) =
            (counted(versions.len(), "version"), if args.install { "" } else { ", or give --install" });
        return Err(format!("{program} has {count} to try, and it takes two; widen --from and --to{advice}").into());
    }
    for end in ends.into_iter().flatten().filter(|end| !versions.contains(end)) {
        let why = if args.install { "cannot be installed" } else { "is not installed" };
        console::note(&format!("warning: {program} {end} {why}, so the nearest version within the range stands in"));
    }
    Ok(versions.into_iter().collect())
}
