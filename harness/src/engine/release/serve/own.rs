//! A provider of one case's own, for the calls that name one of the case's files.
//!
//! A provider may look for such a file from the folder that it runs in, and the shared one runs in another.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::server::Server;

/// It is started by the first such call.
pub(super) struct OwnProvider {
    program: PathBuf,
    folder: PathBuf,
    file_names: Vec<String>,
    limit: Duration,
    server: Mutex<Option<Arc<Server>>>,
}

impl OwnProvider {
    pub(super) fn new(program: &Path, folder: &Path, file_names: Vec<String>, limit: Duration) -> Self {
        Self { program: program.into(), folder: folder.into(), file_names, limit, server: Mutex::default() }
    }

    /// Strings stand in a call as they are written.
    pub(super) fn is_needed_for(&self, call: &[u8]) -> bool {
        let call = String::from_utf8_lossy(call);
        self.file_names.iter().any(|name| call.contains(name))
    }

    /// Blocks while it starts.
    pub(super) fn server(&self) -> Option<Arc<Server>> {
        let mut server = self.server.lock().unwrap_or_else(PoisonError::into_inner);
        if server.is_none() {
            *server = Server::start_in(&self.program, Some(&self.folder), self.limit).map(Arc::new);
        }
        server.clone()
    }

    pub(super) fn stop(&self) {
        self.server.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}
