//! Providers that are started once and serve every case, through `TF_REATTACH_PROVIDERS`.
//!
//! Nearly all of a `validate` with aws goes into building, sending and decoding the schemas of 2,000 types. So each
//! case talks to a relay of its own, which answers from the first reply and leaves out the types that the case cannot name.

mod connection;
mod grpc;
mod own;
mod relay;
mod server;
mod trim;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use serde_json::json;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

use super::plugins::Plugin;
use super::survey::Survey;
use crate::corpus::release_id::ReleaseId;
pub(crate) use connection::Connection;
use own::OwnProvider;
use server::Server;

/// A provider that has been started, or has turned out not to serve.
type Started = OnceLock<Option<Arc<Server>>>;

#[derive(Default)]
pub(super) struct Pool {
    runtime: OnceLock<io::Result<Runtime>>,
    servers: Mutex<HashMap<PathBuf, Arc<Started>>>,
}

/// The relays of one case. They stop when this is dropped.
#[derive(Default)]
pub(super) struct Attached {
    relays: Vec<(Arc<Server>, JoinHandle<()>)>,
    own: Vec<Arc<OwnProvider>>,
    variable: Option<String>,
    complete: bool,
}

impl Pool {
    /// Opens a relay, beside the case's `folder`, to each of these providers that the release can attach to.
    pub(super) fn attach(
        &self,
        release: &ReleaseId,
        plugins: &[Plugin],
        survey: &Survey<'_>,
        folder: &Path,
        limit: Duration,
    ) -> io::Result<Attached> {
        let mut attached = Attached::default();
        let mut addresses = serde_json::Map::new();
        let attachable = plugins.iter().filter(|plugin| !plugin.is_packed() && !release.version.is_before([0, 12, 26]));
        let newest_protocol = if release.version.is_before([1, 0, 0]) { 5 } else { 6 };
        for (index, plugin) in attachable.enumerate() {
            let Some(server) = self.server(&plugin.path, limit).filter(|server| server.protocol <= newest_protocol)
            else {
                continue;
            };
            let socket = folder.with_file_name(format!("{index}.sock"));
            let own = Arc::new(OwnProvider::new(&plugin.path, folder, survey.file_names(), limit));
            attached.own.push(own.clone());
            let relay = {
                let _inside = self.runtime()?.enter();
                tokio::spawn(relay::serve(
                    tokio::net::UnixListener::bind(&socket)?,
                    server.clone(),
                    own,
                    survey.words(),
                ))
            };
            // With `Test`, the release leaves the provider running when it is done.
            let details = json!({
                "Protocol": "grpc",
                "ProtocolVersion": server.protocol,
                "Pid": server.process_id(),
                "Test": true,
                "Addr": { "Network": "unix", "String": socket.to_string_lossy() },
            });
            if release.version.is_before([0, 13, 0]) {
                addresses.insert(format!("registry.terraform.io/-/{}", plugin.name.as_str()), details);
            } else {
                addresses.extend(plugin.name.addresses().into_iter().map(|address| (address, details.clone())));
            }
            attached.relays.push((server, relay));
        }
        attached.complete = attached.relays.len() == plugins.len();
        attached.variable = (!addresses.is_empty()).then(|| serde_json::Value::from(addresses).to_string());
        Ok(attached)
    }

    fn runtime(&self) -> io::Result<&Runtime> {
        let build = || tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_io().build();
        self.runtime.get_or_init(build).as_ref().map_err(|error| io::Error::other(error.to_string()))
    }

    /// The running provider, started now if there is none or the last one broke.
    fn server(&self, program: &Path, limit: Duration) -> Option<Arc<Server>> {
        let mut servers = self.servers.lock().unwrap_or_else(PoisonError::into_inner);
        let started = servers.entry(program.into()).or_default();
        if started.get().is_some_and(|server| server.as_ref().is_some_and(|server| server.is_broken())) {
            *started = Arc::default();
        }
        let started = started.clone();
        drop(servers);
        started.get_or_init(|| Server::start(program, limit).map(Arc::new)).clone()
    }
}

impl Attached {
    /// The value of `TF_REATTACH_PROVIDERS`.
    pub(super) fn variable(&self) -> Option<&str> {
        self.variable.as_deref()
    }

    /// Whether every provider that was asked for is served, so that none needs installing.
    pub(super) fn is_complete(&self) -> bool {
        self.complete
    }

    /// Whether a provider stopped answering, so that what the release said cannot be trusted.
    pub(super) fn is_broken(&self) -> bool {
        self.relays.iter().any(|(server, _)| server.is_broken())
    }

    /// Keeps later cases away from these providers, which may be stuck.
    pub(super) fn discard(&self) {
        self.relays.iter().for_each(|(server, _)| server.mark_broken());
    }
}

impl Drop for Attached {
    fn drop(&mut self) {
        self.relays.iter().for_each(|(_, relay)| relay.abort());
        self.own.iter().for_each(|own| own.stop());
    }
}
