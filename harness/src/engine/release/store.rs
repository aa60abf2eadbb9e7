//! The releases and providers in the user's cache, and how they get there from conda-forge.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fmt, io};

use tfcase_validator::internal::Version;

use super::process::{self, TempFolder};
use crate::corpus::release_id::{ProviderName, ReleaseId};

/// The largest provider is a download of some hundred megabytes.
const INSTALL_LIMIT: Duration = Duration::from_secs(3600);

/// A conda-forge package that holds one program.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Package {
    name: String,
    version: Version,
    program: String,
}

impl Package {
    pub(crate) fn release(id: &ReleaseId) -> Self {
        Self { name: id.product.name().into(), version: id.version.clone(), program: id.product.program().into() }
    }

    pub(crate) fn provider(name: &ProviderName, version: &Version) -> Self {
        let name = format!("terraform-provider-{name}");
        Self { program: name.clone(), name, version: version.clone() }
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.version)
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum InstallError {
    #[error(
        "micromamba is not on PATH, and releases are installed with it. Get it from \
         https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html (or `brew install micromamba`), \
         or give --engine the path of a terraform or tofu that you have"
    )]
    NoMicromamba,
    #[error("micromamba could not install {0}: {1}")]
    Refused(Package, String),
    #[error("cannot install {0}: {1}")]
    Io(Package, io::Error),
}

/// A folder of programs. One is installed if its file is there, since it arrives by a rename.
#[derive(Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

impl Store {
    pub(super) fn in_cache(cache: &Path) -> Self {
        Self { folder: cache.join("packages") }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    fn place(&self, package: &Package) -> PathBuf {
        self.folder
            .join(&package.name)
            .join(package.version.to_string())
            .join(format!("{}{EXE_SUFFIX}", package.program))
    }

    /// The program, if it is installed.
    pub(crate) fn find(&self, package: &Package) -> Option<PathBuf> {
        Some(self.place(package)).filter(|path| path.is_file())
    }

    pub(crate) fn install(&self, package: &Package) -> Result<(), InstallError> {
        let micromamba = which::which("micromamba").map_err(|_| InstallError::NoMicromamba)?;
        let io = |error| InstallError::Io(package.clone(), error);
        let refused = |why: &str| InstallError::Refused(package.clone(), why.into());
        std::fs::create_dir_all(&self.folder).map_err(io)?;
        let staging = TempFolder::new_in(&self.folder).map_err(io)?;
        let prefix = staging.path().join("prefix");

        let mut command = Command::new(micromamba);
        command.args(["create", "--yes", "--quiet", "--no-deps", "--override-channels", "-c", "conda-forge", "-p"]);
        command.arg(&prefix).arg(format!("{}=={}", package.name, package.version));
        let printed =
            process::run(&mut command, INSTALL_LIMIT).map_err(io)?.ok_or_else(|| refused("it took an hour"))?;
        if !printed.status.success() {
            return Err(refused(&printed.stderr.split_whitespace().take(60).collect::<Vec<_>>().join(" ")));
        }

        let program =
            program_in(&prefix, &package.program).ok_or_else(|| refused("the package holds no such program"))?;
        let place = self.place(package);
        place
            .parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| std::fs::rename(program, &place))
            .map_err(io)
    }
}

/// Packages differ in where they put the program and in what follows its name; it is by far their largest file.
fn program_in(prefix: &Path, name: &str) -> Option<PathBuf> {
    let files = ignore::WalkBuilder::new(prefix).standard_filters(false).build().flatten();
    let named = files.filter(|file| file.file_name().to_string_lossy().starts_with(name));
    let sized =
        named.filter_map(|file| Some((file.metadata().ok().filter(|data| data.is_file())?.len(), file.into_path())));
    sized.max().map(|(_, path)| path)
}
