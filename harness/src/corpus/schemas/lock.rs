//! The provider versions of a folder's lock file: a schema document does not hold them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::{Error, read};

pub(super) const LOCK_FILE: &str = ".terraform.lock.hcl";

#[derive(Deserialize)]
struct LockFile {
    #[serde(default)]
    provider: BTreeMap<String, Locked>,
}

#[derive(Deserialize)]
struct Locked {
    version: String,
}

/// Versions by full provider address. Empty where the folder has no lock file.
pub(super) fn locked_versions(folder: &Path) -> Result<BTreeMap<String, String>, Error> {
    let path = folder.join(LOCK_FILE);
    if !path.is_file() {
        return Ok(BTreeMap::new());
    }
    let lock: LockFile = hcl::from_str(String::from_utf8_lossy(&read(&path)?).trim_start_matches('\u{FEFF}'))
        .map_err(|_| Error::Refused(format!("{} is damaged: `tfcase validate` shows where", path.display())))?;
    Ok(lock.provider.into_iter().map(|(address, locked)| (address, locked.version)).collect())
}
