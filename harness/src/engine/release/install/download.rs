//! Reads lists and archives from a server.

use std::fs::File;
use std::io::{Read, Write};
use std::time::Duration;

use sha2::{Digest, Sha256};
use ureq::Body;

use super::{Failure, INSTALL_LIMIT, Progress};
use crate::engine::http;

/// How long a server may take to start its answer.
const PATIENCE: Duration = Duration::from_secs(30);
const MAX_LIST_BYTES: u64 = 64 << 20;

/// The most that an archive, or the program in it, may take.
pub(super) const MAX_PROGRAM_BYTES: u64 = 4 << 30;

pub(super) fn text(url: &str) -> Result<String, Failure> {
    let mut text = String::new();
    let read = get(url)?.into_reader().take(MAX_LIST_BYTES + 1).read_to_string(&mut text);
    if read.map_err(|error| failure(url, error))? as u64 > MAX_LIST_BYTES {
        return Err(failure(url, format!("it is larger than the limit of {} MiB", MAX_LIST_BYTES >> 20)));
    }
    Ok(text)
}

pub(super) fn json(url: &str) -> Result<serde_json::Value, Failure> {
    serde_json::from_str(&text(url)?).map_err(|error| failure(url, format!("it is not JSON: {error}")))
}

/// Gives the SHA-256 sum of what was written, in hexadecimal.
pub(super) fn to_file(url: &str, file: &mut File, progress: &dyn Progress) -> Result<String, Failure> {
    let body = get(url)?;
    let (length, mut reader) = (body.content_length(), body.into_reader());
    let (mut sum, mut received, mut buffer) = (Sha256::new(), 0, vec![0; 1 << 16]);
    while let count @ 1.. = reader.read(&mut buffer).map_err(|error| failure(url, error))? {
        received += count as u64;
        if received.max(length.unwrap_or(0)) > MAX_PROGRAM_BYTES {
            return Err(failure(url, format!("it is larger than the limit of {} GiB", MAX_PROGRAM_BYTES >> 30)));
        }
        sum.update(&buffer[..count]);
        file.write_all(&buffer[..count])?;
        progress.received(received, length);
    }
    Ok(sum.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

fn get(url: &str) -> Result<Body, Failure> {
    let client = http::client().timeout_connect(Some(PATIENCE)).timeout_recv_response(Some(PATIENCE));
    let client = client.timeout_recv_body(Some(INSTALL_LIMIT)).https_only(url.starts_with("https:"));
    match client.build().new_agent().get(url).call() {
        Ok(response) => Ok(response.into_body()),
        Err(ureq::Error::StatusCode(404)) => Err(failure(url, "the server has no such file (404)")),
        Err(ureq::Error::StatusCode(status)) => Err(failure(url, format!("the server refused it ({status})"))),
        Err(error) => Err(failure(url, format!("{error}; behind a proxy, set HTTPS_PROXY"))),
    }
}

/// A mirror's address may hold a password, which stays out of the message.
fn failure(url: &str, why: impl std::fmt::Display) -> Failure {
    let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
    let user = rest.split('/').next().and_then(|authority| authority.rfind('@')).map_or(0, |at| at + 1);
    Failure::Refused(format!("cannot get {scheme}://{}: {why}", &rest[user..]))
}
