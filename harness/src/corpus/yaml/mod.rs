//! All use of serde_yaml: reading with limits and positions, and writing.

mod remedy;
mod walk;

use std::cell::Cell;

use serde::Serialize;
use serde::de::{DeserializeOwned, DeserializeSeed};
use walk::{Audit, Seek};

/// The most that a YAML file may hold, on disk and again with its aliases written out.
pub(crate) const MAX_BYTES: usize = 1 << 20;
/// How far serde_yaml may read past a fault before it is stopped; see [`audit_in_steps`].
const STEP_BYTES: usize = 16 << 10;

/// What is wrong with a YAML text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub(crate) struct Error {
    pub line: usize,
    pub message: String,
}

/// One step from a document's root towards a value.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// Reads one document. A repeated key, or more than [`MAX_BYTES`], is an error.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let text = without_bom(text);
    if text.len() > MAX_BYTES {
        return Err(Error { line: 1, message: too_large() });
    }
    let read = audit_in_steps(text).and_then(|()| audit(text)).and_then(|()| serde_yaml::from_str(text));
    read.map_err(|error| remedy::explained(&error, text))
}

fn audit(text: &str) -> Result<(), serde_yaml::Error> {
    Audit { room: &Cell::new(MAX_BYTES) }.deserialize(serde_yaml::Deserializer::from_str(text))
}

/// serde_yaml scans a whole text before it looks at depth, in time that is quadratic in the brackets left open.
/// So a text with many brackets is first tried in growing parts, which finds a deep one early.
fn audit_in_steps(text: &str) -> Result<(), serde_yaml::Error> {
    const FEW_BRACKETS: usize = 1000;
    // A fault this near the cut may come from the cut: a key is at most 1024 characters long.
    const NEAR: usize = 4 * 1024;
    if text.matches(['[', '{']).nth(FEW_BRACKETS).is_none() {
        return Ok(());
    }
    (STEP_BYTES..text.len()).step_by(STEP_BYTES).try_for_each(|cut| {
        match audit(&text[..text.floor_char_boundary(cut)]) {
            Err(error) if error.location().is_some_and(|at| at.index() + NEAR < cut) => Err(error),
            _ => Ok(()),
        }
    })
}

/// A value as YAML, for files that no person edits.
pub(crate) fn to_string(value: &impl Serialize) -> String {
    serde_yaml::to_string(value).expect("our own types have only strings as keys")
}

/// The line of the key or the item that a path ends at.
pub(crate) fn line_of(text: &str, path: &[Step<'_>]) -> Option<usize> {
    // serde_yaml gives a position only with an error, so the search raises one where it arrives.
    let arrived = Seek(path).deserialize(serde_yaml::Deserializer::from_str(without_bom(text))).err()?;
    arrived.location().map(|at| at.line())
}

fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

fn too_large() -> String {
    format!("more than {} MiB, the limit for a YAML file with its aliases written out", MAX_BYTES >> 20)
}
