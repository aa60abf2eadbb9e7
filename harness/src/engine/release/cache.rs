//! Results kept between runs, under a hash of all that they depend on.

use std::path::{Path, PathBuf};

use super::uninterrupted;
use crate::corpus::Fingerprint;
use crate::engine::Outcome;

/// Raise this whenever the same programs and input would give another [`Outcome`].
const FORMAT: &str = "3";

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
