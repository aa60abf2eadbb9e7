//! Provider schemas beyond the embedded ones: files that users name, and imports kept in their cache.

mod folder;
mod store;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) use store::{Imported, import, import_document, pin, remove, with_imports};
use tfcase_validator::internal::MAX_SCHEMA_BYTES;
use tfcase_validator::{SchemaError, Schemas};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error("{}: {source}", path.display())]
    Schema { path: PathBuf, source: SchemaError },
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Adds a file that holds what `terraform providers schema -json` printed.
pub(crate) fn add_file(schemas: &mut Schemas, path: &Path) -> Result<(), Error> {
    schemas.add_document(&read(path)?).map_err(|source| Error::Schema { path: path.into(), source })
}

/// A file, or standard input for `-`. Reading stops just past the limit, which the validator then names.
fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let limit = MAX_SCHEMA_BYTES as u64 + 1;
    let read = if path == Path::new("-") {
        io::stdin().take(limit).read_to_end(&mut bytes)
    } else if path.metadata().is_ok_and(|file| file.len() >= limit) {
        return Err(Error::Schema { path: path.into(), source: SchemaError::TooLarge });
    } else {
        File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes))
    };
    read.map(|_| bytes).map_err(|source| Error::Read { path: path.into(), source })
}
