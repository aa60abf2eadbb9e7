//! Where this user's downloads and imports are kept.

use std::env;
use std::io;
use std::path::PathBuf;

/// `TFCASE_CACHE`, or else `tfcase` in the user's cache folder. It need not exist yet.
pub(crate) fn folder() -> io::Result<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let of_user = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let folder = variable("TFCASE_CACHE").or_else(|| Some(of_user()?.join("tfcase")));
    std::path::absolute(folder.ok_or_else(|| io::Error::other("there is no home folder: set TFCASE_CACHE"))?)
}
