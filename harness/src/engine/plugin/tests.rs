//! The client against a script that points at a server in the test.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use bytes::Bytes;
use prost::Message;

use super::messages::{Diagnostic, TypeVerdict, ValidateType};
use super::{Client, Subject};

/// Refuses every type with the method's name, but drops the connection for `crashes` and never answers for `hangs`.
async fn serve(listener: tokio::net::UnixListener) {
    while let Ok((stream, _)) = listener.accept().await {
        let (mut connection, mut unanswered) = (h2::server::handshake(stream).await.unwrap(), Vec::new());
        let (crash, mut crashed) = tokio::sync::mpsc::unbounded_channel();
        loop {
            let accepted = std::future::poll_fn(|context| match crashed.poll_recv(context) {
                std::task::Poll::Ready(_) => std::task::Poll::Ready(None),
                std::task::Poll::Pending => connection.poll_accept(context),
            });
            let Some(Ok((mut request, mut respond))) = accepted.await else { break };
            let crash = crash.clone();
            unanswered.push(tokio::spawn(async move {
                let frame = request.body_mut().data().await.unwrap().unwrap();
                match &*ValidateType::decode(&frame[5..]).unwrap().name {
                    "crashes" => crash.send(()).unwrap(),
                    "hangs" => {}
                    _ => answer(request.uri().path(), &mut respond),
                }
                respond
            }));
        }
    }
}

fn answer(method: &str, respond: &mut h2::server::SendResponse<Bytes>) {
    let error = Diagnostic { severity: Diagnostic::ERROR, summary: method.into(), ..Diagnostic::default() };
    let warning = Diagnostic { severity: 2, ..Diagnostic::default() };
    let message = TypeVerdict { diagnostics: vec![warning, error] }.encode_to_vec();
    let mut stream = respond.send_response(http::Response::new(()), false).unwrap();
    stream.send_data([&[0][..], &(message.len() as u32).to_be_bytes(), &message].concat().into(), false).unwrap();
    stream.send_trailers([("grpc-status".parse().unwrap(), 0.into())].into_iter().collect()).unwrap();
}

fn with_client(protocol: u32, test: impl FnOnce(&mut Client)) {
    let (folder, runtime) = (tempfile::tempdir().unwrap(), tokio::runtime::Runtime::new().unwrap());
    let (socket, program) = (folder.path().join("socket"), folder.path().join("provider"));
    runtime.spawn(serve(runtime.block_on(async { tokio::net::UnixListener::bind(&socket).unwrap() })));
    write_script(&program, &format!("echo '1|{protocol}|unix|{}|grpc|'", socket.display()));
    test(&mut Client::new(&program, Duration::from_secs(60)));
}

/// `install` makes the file: one that this process has open for writing while another test forks cannot be run.
fn write_script(path: &Path, body: &str) {
    let draft = path.with_extension("draft");
    std::fs::write(&draft, format!("#!/bin/sh\n{body}\n")).unwrap();
    assert!(Command::new("install").args([&draft, path]).status().unwrap().success());
}

fn said(client: &mut Client, name: &str) -> Option<Vec<String>> {
    let errors = client.validate(Subject::Resource(name), Vec::new()).unwrap()?;
    Some(errors.into_iter().map(|error| error.summary).collect())
}

#[test]
fn each_protocol_is_called_by_its_own_names() {
    with_client(5, |it| assert_eq!(said(it, "a").unwrap(), ["/tfplugin5.Provider/ValidateResourceTypeConfig"]));
    with_client(6, |it| assert_eq!(said(it, "a").unwrap(), ["/tfplugin6.Provider/ValidateResourceConfig"]));
}

#[test]
fn a_provider_that_crashes_is_started_again() {
    with_client(6, |client| {
        assert_eq!(said(client, "crashes"), None);
        assert!(said(client, "a").is_some());
    });
}

#[test]
fn a_provider_that_hangs_is_started_again() {
    with_client(6, |client| {
        assert!(said(client, "a").is_some());
        let limit = std::mem::replace(&mut client.limit, Duration::from_millis(10));
        assert_eq!(said(client, "hangs"), None);
        client.limit = limit;
        assert!(said(client, "a").is_some());
    });
}
