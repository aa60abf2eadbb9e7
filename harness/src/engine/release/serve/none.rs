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

/// Never made: providers are asked over Unix sockets.
pub(crate) enum Connection {}

impl Connection {
    pub(crate) fn start(_: &Path, _: Duration) -> io::Result<Self> {
        Err(io::Error::other("providers can be asked directly only on Unix"))
    }

    pub(crate) fn protocol(&self) -> u32 {
        match *self {}
    }

    pub(crate) fn call(&self, _: &str, _: &[u8], _: Duration) -> io::Result<Option<Vec<u8>>> {
        match *self {}
    }
}
