//! A provider that tfcase itself calls, with no release in between.

use std::io;
use std::path::Path;
use std::time::Duration;

use bytes::Bytes;
use h2::client::SendRequest;
use tokio::runtime::Runtime;

use super::grpc;
use super::server::Server;

/// Before each message: a byte that says that it is not compressed, and four of length.
const FRAME_HEAD: usize = 5;

/// The provider ends when this is dropped.
pub(crate) struct Connection {
    client: SendRequest<Bytes>,
    runtime: Runtime,
    server: Server,
}

impl Connection {
    pub(crate) fn start(program: &Path, limit: Duration) -> io::Result<Self> {
        let server = Server::start(program, limit)
            .ok_or_else(|| io::Error::other("it does not start as a provider of plugin protocol 5 or 6"))?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let client = runtime.block_on(grpc::connect(&server.socket)).map_err(io::Error::other)?;
        Ok(Self { client, runtime, server })
    }

    pub(crate) fn protocol(&self) -> u32 {
        self.server.protocol
    }

    /// The reply's message, or nothing if the provider refused the call. After an error it is gone or stuck.
    pub(crate) fn call(&self, method: &str, message: &[u8], limit: Duration) -> io::Result<Option<Vec<u8>>> {
        let path = format!("/tfplugin{}.Provider/{method}", self.server.protocol);
        let length = u32::try_from(message.len()).map_err(io::Error::other)?;
        let call = grpc::call(self.client.clone(), &path, [&[0][..], &length.to_be_bytes(), message].concat().into());
        let reply = self.runtime.block_on(async { tokio::time::timeout(limit, call).await });
        let reply = reply?.map_err(io::Error::other)?;
        Ok(reply.body.get(FRAME_HEAD..).filter(|_| reply.is_ok()).map(<[u8]>::to_vec))
    }
}
