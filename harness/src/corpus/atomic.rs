//! Writes a file so that a reader, or a later run after a kill, sees all of the old text or all of the new.

use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Writes a file, replacing any that is there, and makes its folders. The error names the path.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let written = beside(path, content.as_ref()).and_then(|file| file.persist(path).map_err(|failed| failed.error));
    written.map(drop).map_err(|error| named(path, &error))
}

/// Like [`write`], but fails with `AlreadyExists` and changes nothing when the file is there.
pub(crate) fn create(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let written =
        beside(path, content.as_ref()).and_then(|file| file.persist_noclobber(path).map_err(|failed| failed.error));
    written.map(drop).map_err(|error| named(path, &error))
}

/// Like [`write`] for a file that is there, whose permissions and owner stay.
pub(crate) fn rewrite(path: &Path, content: &[u8]) -> io::Result<()> {
    let rewritten = path.metadata().and_then(|old| {
        let file = beside(path, b"")?;
        // Only root may give a file away, and only root's files would shut the owner out.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
        }
        file.as_file().set_permissions(old.permissions())?;
        file.as_file().write_all(content)?;
        file.as_file().sync_all()?;
        file.persist(path).map_err(|failed| failed.error)
    });
    rewritten.map(drop).map_err(|error| named(path, &error))
}

/// A hidden file in the same folder, since a rename is atomic only within one file system.
fn beside(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(".tfcase-").suffix(".tmp");
    // The umask narrows this to what any other new file gets.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    file.write_all(content)?;
    Ok(file)
}

fn named(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
