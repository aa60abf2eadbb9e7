//! Without Unix sockets no provider is kept running: each release starts its own, after an `init`.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::plugins::Plugin;
use super::survey::Survey;
use crate::corpus::release_id::ReleaseId;

#[derive(Default)]
pub(super) struct Pool {}

#[derive(Default)]
pub(super) struct Attached {
    complete: bool,
}

impl Pool {
    pub(super) fn attach(
        &self,
        _: &ReleaseId,
        plugins: &[Plugin],
        _: &Survey<'_>,
        _: &Path,
        _: Duration,
    ) -> io::Result<Attached> {
        Ok(Attached { complete: plugins.is_empty() })
    }
}

impl Attached {
    pub(super) fn variable(&self) -> Option<&str> {
        None
    }

    pub(super) fn is_complete(&self) -> bool {
        self.complete
    }

    pub(super) fn is_broken(&self) -> bool {
        false
    }

    pub(super) fn discard(&self) {}
}
