//! Brings releases and providers into the store, and tells which versions there are.
//!
//! A provider is a program. Callers pass only those that the user has named, never one that only a case or a report does.

mod archive;
mod conda;
mod download;
mod registry;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tfcase_validator::internal::Version;

use super::process::{self, ProcessOutput, TempFolder};
use super::{InstalledReleases, Package, Program};
use crate::corpus::EnginesFile;
use crate::corpus::release_id::{Product, ProviderName, ReleaseId};

/// The largest provider is a download of some hundred megabytes.
const INSTALL_LIMIT: Duration = Duration::from_secs(3600);

/// Who supplies programs that no mirror does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Source {
    /// conda-forge's builds, through micromamba
    #[default]
    CondaForge,
    /// HashiCorp's and OpenTofu's release archives, and each provider's registry
    Makers,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    pub source: Source,
    /// A server that holds copies of the makers' release archives.
    pub release_mirror: Option<String>,
    /// A server that speaks Terraform's network mirror protocol.
    pub network_mirror: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum InstallError {
    #[error(
        "micromamba is not on PATH, and conda-forge's builds are installed with it. Give `--source makers` for \
         HashiCorp's and OpenTofu's own, or get it from \
         https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html (or `brew install micromamba`)"
    )]
    NoMicromamba,
    /// Other packages may still be installed.
    #[error("could not install {0}: {1}")]
    Refused(Package, String),
    #[error("cannot install {0}: {1}")]
    Io(Package, io::Error),
    #[error("cannot list the versions of {0}: {1}")]
    Unlisted(Program, String),
}

/// Why a source did not deliver.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("micromamba is not on PATH")]
    NoMicromamba,
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What an installation tells of itself while it goes on.
pub(crate) trait Progress {
    fn started(&self, package: &Package);
    /// So many bytes of a download have come, of all if their number is known.
    fn received(&self, bytes: u64, of: Option<u64>);
}

pub(crate) struct Installer<'a> {
    pub installed: &'a InstalledReleases,
    pub sources: Sources,
    pub progress: &'a dyn Progress,
}

impl Installer<'_> {
    /// Whether it had to be installed.
    pub(crate) fn install(&self, package: &Package) -> Result<bool, InstallError> {
        if self.installed.store().find(package).is_some() {
            return Ok(false);
        }
        self.progress.started(package);
        self.bring(package).map(|()| true).map_err(|failure| match failure {
            Failure::NoMicromamba => InstallError::NoMicromamba,
            Failure::Refused(why) => InstallError::Refused(package.clone(), why),
            Failure::Io(error) => InstallError::Io(package.clone(), error),
        })
    }

    fn bring(&self, package: &Package) -> Result<(), Failure> {
        let store = self.installed.store();
        std::fs::create_dir_all(store.folder())?;
        let staging = TempFolder::new_in(store.folder())?;
        let (staging, version) = (staging.path(), &package.version);
        let program = match &package.program {
            Program::Release(product) if self.has_archives() => {
                archive::release(*product, version, self.sources.release_mirror.as_deref(), staging, self.progress)?
            }
            Program::Provider(name) if let Some(file) = self.installed.mirrored(name, version) => {
                archive::take_program(file, &package.program, staging)?
            }
            Program::Provider(name) if self.has_registry() => {
                let mirror = self.sources.network_mirror.as_deref();
                registry::provider(&self.provider_installer()?, name, version, mirror, staging)?
            }
            _ => conda::package(package, staging)?,
        };
        Ok(store.put(package, &program)?)
    }

    fn has_archives(&self) -> bool {
        self.sources.source == Source::Makers || self.sources.release_mirror.is_some()
    }

    fn has_registry(&self) -> bool {
        self.sources.source == Source::Makers || self.sources.network_mirror.is_some()
    }

    /// A release that knows today's signing keys: the newest Terraform here, or else OpenTofu, or else the reference.
    fn provider_installer(&self) -> Result<PathBuf, Failure> {
        let (store, is_recent) = (self.installed.store(), |version: &Version| !version.is_before([1, 0, 0]));
        let newest = [Product::Terraform, Product::OpenTofu].map(Program::Release).into_iter().find_map(|program| {
            store.versions(&program).pop_last().filter(is_recent).map(|version| program.at(&version))
        });
        let package = newest.unwrap_or_else(|| match &self.installed.engines_file.reference {
            reference if is_recent(&reference.version) => Package::release(reference),
            _ => Package::release(&EnginesFile::default().reference),
        });
        self.install(&package).map_err(|error| Failure::Refused(format!("a release must fetch it, and {error}")))?;
        Ok(store.find(&package).ok_or_else(|| io::Error::from(io::ErrorKind::NotFound))?)
    }

    /// The versions that can be installed on this machine.
    pub(crate) fn versions(&self, program: &Program) -> Result<BTreeSet<Version>, InstallError> {
        let versions = match program {
            Program::Release(product) if self.has_archives() => {
                archive::versions(*product, self.sources.release_mirror.as_deref())
            }
            Program::Provider(name) if let mirrored @ [_, ..] = &self.installed.mirrored_versions(name)[..] => {
                return Ok(mirrored.iter().cloned().collect());
            }
            Program::Provider(name) if self.has_registry() => {
                registry::versions(name, self.sources.network_mirror.as_deref())
            }
            _ => conda::versions(program),
        };
        let unlisted = |why: String| InstallError::Unlisted(program.clone(), why);
        let versions = versions.map_err(|failure| match failure {
            Failure::NoMicromamba => InstallError::NoMicromamba,
            failure => unlisted(failure.to_string()),
        })?;
        let versions: BTreeSet<Version> = versions.iter().filter_map(|text| Version::parse_whole(text).ok()).collect();
        if versions.is_empty() { Err(unlisted("its source has none for this machine".into())) } else { Ok(versions) }
    }

    /// The package itself if it is installed or can be, and otherwise the nearest version that can.
    pub(crate) fn nearest(&self, wanted: &Package) -> Result<Package, InstallError> {
        if self.installed.store().find(wanted).is_some() {
            return Ok(wanted.clone());
        }
        let versions = self.versions(&wanted.program)?;
        Ok(wanted.program.at(nearest(&versions, &wanted.version).unwrap_or(&wanted.version)))
    }

    /// The nearest release, with the nearest version of each provider that its name holds.
    pub(crate) fn nearest_release(&self, wanted: &ReleaseId) -> Result<ReleaseId, InstallError> {
        let provider = |(name, version): (&ProviderName, &Version)| {
            Ok((name.clone(), self.nearest(&Package::provider(name, version))?.version))
        };
        Ok(ReleaseId {
            product: wanted.product,
            version: self.nearest(&Package::release(wanted))?.version,
            providers: wanted.providers.iter().map(provider).collect::<Result<_, _>>()?,
        })
    }
}

/// Of the two neighbours, the one that shares more leading numbers with `wanted`; the older, if neither does.
pub(crate) fn nearest<'a>(versions: &'a BTreeSet<Version>, wanted: &Version) -> Option<&'a Version> {
    let shared = |version: &&Version| {
        let (text, wanted) = (version.to_string(), wanted.to_string());
        text.split('.').zip(wanted.split('.')).take_while(|(one, other)| one == other).count()
    };
    let is_final = |version: &&Version| !version.is_prerelease();
    let neighbours = [versions.range(wanted..).find(is_final), versions.range(..wanted).rfind(is_final)];
    versions.get(wanted).or_else(|| neighbours.into_iter().flatten().max_by_key(shared))
}

/// Runs another installer to its end. If it fails, its own words say why.
fn delegate(command: &mut Command) -> Result<ProcessOutput, Failure> {
    let printed = process::run(command, INSTALL_LIMIT)?.ok_or_else(|| Failure::Refused("it took an hour".into()))?;
    if printed.status.success() {
        return Ok(printed);
    }
    let name = Path::new(command.get_program()).file_stem().unwrap_or_default().to_string_lossy();
    // Warnings come first.
    let message = &printed.stderr[printed.stderr.find("Error: ").unwrap_or(0)..];
    let words: Vec<&str> = message.split_whitespace().take(80).collect();
    Err(Failure::Refused(format!("{name} said: {}", words.join(" "))))
}

/// Packages differ in where they put the program and in what follows its name; it is by far their largest file.
fn program_in(folder: &Path, program: &Program) -> Result<PathBuf, Failure> {
    let name = program.file_name();
    let files = ignore::WalkBuilder::new(folder).standard_filters(false).build().flatten();
    let named = files.filter(|file| file.file_name().to_string_lossy().starts_with(&name));
    let sized =
        named.filter_map(|file| Some((file.metadata().ok().filter(|data| data.is_file())?.len(), file.into_path())));
    sized.max().map(|(_, path)| path).ok_or_else(|| Failure::Refused("the package holds no such program".into()))
}

#[cfg(test)]
mod tests {
    use super::{Version, nearest};

    #[test]
    fn the_nearest_version_keeps_to_its_line() {
        let version = |text| Version::parse_whole(text).unwrap();
        let versions = ["1.2.9", "1.3.4", "1.3.8", "1.4.0-rc1", "2.5.0"].map(version).into();
        for (wanted, found) in [
            ("1.3.0", "1.3.4"),
            ("1.3.6", "1.3.4"),
            ("1.4.0", "1.3.8"),
            ("1.4.0-rc1", "1.4.0-rc1"),
            ("2.0.0", "2.5.0"),
            ("0.1.0", "1.2.9"),
            ("9.0.0", "2.5.0"),
        ] {
            assert_eq!(nearest(&versions, &version(wanted)), Some(&version(found)), "{wanted}");
        }
    }
}
