//! The hash under which records and cached results are kept.

use std::io;
use std::path::Path;

use sha2::{Digest, Sha256};

/// A hash of a sequence of fields, in which no two sequences run together.
#[derive(Default)]
pub(crate) struct Fingerprint(Sha256);

impl Fingerprint {
    pub(crate) fn add(&mut self, field: impl AsRef<[u8]>) {
        self.0.update((field.as_ref().len() as u64).to_le_bytes());
        self.0.update(field);
    }

    /// A program counts by its path, size and time of change: reading the aws provider takes longer than most runs.
    pub(crate) fn add_program(&mut self, path: &Path) -> io::Result<()> {
        let metadata = std::fs::metadata(path)?;
        self.add(format!("{path:?} {} {:?}", metadata.len(), metadata.modified()?));
        Ok(())
    }

    /// 32 hexadecimal digits.
    pub(crate) fn finish(self) -> String {
        self.0.finalize().iter().take(16).map(|byte| format!("{byte:02x}")).collect()
    }
}
