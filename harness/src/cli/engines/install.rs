//! `tfcase engines install`.

use std::collections::BTreeSet;

use super::{Named, pinned};
use crate::cli::sources::InstallProgress;
use crate::cli::{CommandResult, Exit, console};
use crate::corpus::Corpus;
use crate::engine::release::Package;
use crate::engine::release::install::{InstallError, Installer};
use crate::output::counted;

/// The same names, each at the nearest version that can be had.
pub(super) fn nearest(installer: &Installer<'_>, wanted: &[Named]) -> Result<Vec<Named>, InstallError> {
    let nearest = |wanted: &Named| {
        let found = match wanted {
            Named::Release(id) => Named::Release(installer.nearest_release(id)?),
            Named::Provider(package) => Named::Provider(installer.nearest(package)?),
        };
        if found != *wanted {
            console::note(&format!("{found} is the nearest to {wanted}"));
        }
        Ok(found)
    };
    wanted.iter().map(nearest).collect()
}

pub(super) fn run(
    installer: &Installer<'_>,
    progress: &InstallProgress,
    named: &[Named],
    corpus: Option<&Corpus>,
) -> CommandResult {
    let (installed, store) = (installer.installed, installer.installed.store());
    let needed: BTreeSet<Package> = named.iter().flat_map(|named| named.packages(installed)).collect();
    let releases = named.iter().filter(|named| matches!(named, Named::Release(_))).count();
    let mut pins = corpus.filter(|_| releases > 0).map(pinned).unwrap_or_default();
    pins.retain(|pin| !needed.contains(pin) && store.find(pin).is_none());

    // A case may choose the version of a provider that the user has named, but not the provider.
    let listed = Named::listed(installed).into_iter().flat_map(|release| release.packages(installed));
    let trusted: BTreeSet<_> = listed.chain(needed.clone()).map(|package| package.program).collect();
    for stranger in pins.extract_if(.., |pin| !trusted.contains(&pin.program)) {
        console::note(&format!(
            "warning: only a case names {stranger}, so it is left out; if you trust it, run `tfcase engines install {}`",
            stranger.argument()
        ));
    }

    let lacking: Vec<&Package> = needed.iter().filter(|package| store.find(package).is_none()).chain(&pins).collect();
    let mut failed = 0;
    for (index, package) in lacking.iter().enumerate() {
        progress.counter.set(format!("[{}/{}] ", index + 1, lacking.len()));
        match installer.install(package) {
            Ok(_) => {}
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
    let ready = if releases > 0 { counted(releases, "release") } else { counted(named.len(), "provider") };
    let new = counted(lacking.iter().filter(|package| store.find(package).is_some()).count(), "package");
    console::line(&format!("{ready} ready in {}; {new} newly installed", store.folder().display()))?;
    Ok(Exit::Success)
}
