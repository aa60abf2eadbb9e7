//! The releases and providers in the user's cache.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, io};

use tfcase_validator::internal::Version;

use crate::corpus::release_id::{BadName, Product, ProviderName, ReleaseId};

const PROVIDER_PREFIX: &str = "terraform-provider-";

/// Something that comes in versions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Program {
    Release(Product),
    Provider(ProviderName),
}

impl Program {
    /// How the name of its file starts.
    pub(super) fn file_name(&self) -> String {
        match self {
            Self::Release(product) => product.program().into(),
            Self::Provider(name) => format!("{PROVIDER_PREFIX}{}", name.as_str()),
        }
    }

    /// Its folder in the store. For a release or a provider with a bare name, also its package on conda-forge.
    pub(super) fn folder_name(&self) -> String {
        match self {
            Self::Release(product) => product.name().into(),
            // Neither `+` nor `=` can stand in an address, and not every system allows `:` in a path.
            Self::Provider(name) => {
                format!("{PROVIDER_PREFIX}{}", name.to_string().replace('/', "+").replace(':', "="))
            }
        }
    }

    fn in_folder(name: &str) -> Option<Self> {
        match name.strip_prefix(PROVIDER_PREFIX) {
            Some(provider) => provider.replace('+', "/").replace('=', ":").parse().ok().map(Self::Provider),
            None => Product::named(name).map(Self::Release),
        }
    }

    pub(crate) fn at(&self, version: &Version) -> Package {
        Package { program: self.clone(), version: version.clone() }
    }
}

impl FromStr for Program {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        Product::named(text).map_or_else(|| text.parse().map(Self::Provider), |product| Ok(Self::Release(product)))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Release(product) => f.write_str(product.name()),
            Self::Provider(name) => name.fmt(f),
        }
    }
}

/// One version of one program.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Package {
    pub program: Program,
    pub version: Version,
}

impl Package {
    pub(crate) fn release(id: &ReleaseId) -> Self {
        Program::Release(id.product).at(&id.version)
    }

    pub(crate) fn provider(name: &ProviderName, version: &Version) -> Self {
        Program::Provider(name.clone()).at(version)
    }

    /// As `tfcase engines install` takes it.
    pub(crate) fn argument(&self) -> String {
        format!("{}@{}", self.program, self.version)
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.program, self.version)
    }
}

/// A folder of programs. One is installed if its file is there, since it arrives by a rename.
#[derive(Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

impl Store {
    pub(crate) fn in_cache(cache: &Path) -> Self {
        Self { folder: cache.join("packages") }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    fn folder_of(&self, package: &Package) -> PathBuf {
        self.folder.join(package.program.folder_name()).join(package.version.to_string())
    }

    fn place(&self, package: &Package) -> PathBuf {
        self.folder_of(package).join(format!("{}{EXE_SUFFIX}", package.program.file_name()))
    }

    /// The program, if it is installed.
    pub(crate) fn find(&self, package: &Package) -> Option<PathBuf> {
        Some(self.place(package)).filter(|path| path.is_file())
    }

    /// All that is installed.
    pub(crate) fn packages(&self) -> BTreeSet<Package> {
        let programs = names_in(&self.folder).filter_map(|name| Program::in_folder(&name));
        programs.flat_map(|program| self.versions(&program).into_iter().map(move |it| program.at(&it))).collect()
    }

    /// The installed versions of a program.
    pub(crate) fn versions(&self, program: &Program) -> BTreeSet<Version> {
        let folder = self.folder.join(program.folder_name());
        let versions = names_in(&folder).filter_map(|name| Version::parse_whole(&name).ok());
        versions.filter(|version| self.find(&program.at(version)).is_some()).collect()
    }

    /// Moves a whole program into its place, from elsewhere in the store's folder.
    pub(super) fn put(&self, package: &Package, program: &Path) -> io::Result<()> {
        #[cfg(unix)]
        std::fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        std::fs::create_dir_all(self.folder_of(package))?;
        std::fs::rename(program, self.place(package))
    }

    /// Gives the number of bytes that it took.
    pub(crate) fn remove(&self, package: &Package) -> io::Result<u64> {
        let (place, folder) = (self.place(package), self.folder_of(package));
        let bytes = std::fs::metadata(&place)?.len();
        std::fs::remove_file(place)?;
        // A folder that holds anything else stays.
        let _ = folder.ancestors().take(2).try_for_each(std::fs::remove_dir);
        Ok(bytes)
    }
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().filter_map(|entry| entry.ok()?.file_name().into_string().ok())
}
