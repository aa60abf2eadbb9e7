//! Results kept between runs, under a hash of all that they depend on.

use std::io;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::uninterrupted;
use crate::engine::Outcome;

/// Raise this whenever the same programs and input would give another [`Outcome`].
const FORMAT: &str = "1";

/// A hash of a sequence of fields, in which no two sequences run together.
#[derive(Default)]
pub(crate) struct Fingerprint(Sha256);

impl Fingerprint {
    pub(crate) fn add(&mut self, field: impl AsRef<[u8]>) {
        self.0.update((field.as_ref().len() as u64).to_le_bytes());
        self.0.update(field);
    }

    /// A program counts by its path, size and time of change: reading the aws provider takes longer than most runs.
    pub(super) fn add_program(&mut self, path: &Path) -> io::Result<()> {
        let metadata = std::fs::metadata(path)?;
        self.add(format!("{path:?} {} {:?}", metadata.len(), metadata.modified()?));
        Ok(())
    }

    /// 32 hexadecimal digits.
    pub(crate) fn finish(self) -> String {
        self.0.finalize().iter().take(16).map(|byte| format!("{byte:02x}")).collect()
    }
}

/// The place of one result.
pub(super) struct CacheEntry(PathBuf);

impl CacheEntry {
    pub(super) fn new(cache: &Path, mut key: Fingerprint) -> Self {
        key.add(env!("CARGO_PKG_VERSION"));
        key.add(FORMAT);
        let key = key.finish();
        Self(cache.join("results").join(&key[..2]).join(&key[2..]))
    }

    pub(super) fn read(&self) -> Option<Outcome> {
        serde_json::from_slice(&std::fs::read(&self.0).ok()?).ok()
    }

    /// A cache that cannot be written only makes the next run slower.
    pub(super) fn write(&self, outcome: &Outcome) {
        if let Ok(json) = serde_json::to_vec(outcome) {
            let _ = uninterrupted(|| crate::corpus::atomic::write(&self.0, json));
        }
    }
}
