//! All use of serde_yaml: reading with limits and positions, and writing.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use serde::Serialize;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::suggest::did_you_mean;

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
    audit_in_steps(text)?;
    audit(text)?;
    Ok(serde_yaml::from_str(text)?)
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

pub(crate) fn too_large() -> String {
    format!("more than {} MiB, the limit for a YAML file with its aliases written out", MAX_BYTES >> 20)
}

impl From<serde_yaml::Error> for Error {
    fn from(error: serde_yaml::Error) -> Self {
        let mut message = error.to_string();
        if let Some(at) = error.location() {
            message = message.replacen(&format!(" at line {} column {}", at.line(), at.column()), "", 1);
        }
        if message.ends_with("recursion limit exceeded") {
            message = "nested more deeply than the limit of 128 levels".into();
        }
        Self { line: error.location().map_or(1, |at| at.line()), message: with_suggestion(message) }
    }
}

/// serde lists every name that it knows after an unknown one; the nearest says more.
fn with_suggestion(message: String) -> String {
    let Some((unknown, known)) = message.split_once("`, expected ") else { return message };
    let written = unknown.rsplit('`').next().unwrap_or_default();
    match did_you_mean(written, known.split('`').skip(1).step_by(2)) {
        suggestion if suggestion.is_empty() => message,
        suggestion => format!("{unknown}`{suggestion}"),
    }
}

/// Walks a document without keeping it, to find what serde_yaml lets through.
#[derive(Clone, Copy)]
struct Audit<'a> {
    room: &'a Cell<usize>,
}

impl Audit<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.room.set(self.room.get().checked_sub(bytes + 1).ok_or_else(|| E::custom(too_large()))?);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Audit<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident($kind:ty)),*) => {
        $(fn $method<E: de::Error>(self, _: $kind) -> Result<(), E> { self.spend(1) })*
    };
}

impl<'de> Visitor<'de> for Audit<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value with no tag (put text that starts with `!` in quotes)")
    }

    scalars!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128), visit_f64(f64));

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.spend(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        self.spend(0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let mut seen = HashSet::new();
        let mut check = |key: &str| match seen.insert(key.to_owned()) {
            true => Ok(key.len()),
            false => Err(format!("duplicate key `{key}`; remove one of the two, or join them")),
        };
        while let Some(bytes) = entries.next_key_seed(Key(&mut check))? {
            self.spend(bytes)?;
            entries.next_value_seed(self)?;
        }
        self.spend(0)
    }
}

/// Reads a key and hands it to a check, whose refusal then has the key's position.
struct Key<F>(F);

impl<'de, T, F: FnOnce(&str) -> Result<T, String>> DeserializeSeed<'de> for Key<F> {
    type Value = T;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Key<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name as the key (put text that starts with `{` or `[` in quotes)")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<T, E> {
        (self.0)(key).map_err(E::custom)
    }
}

/// Follows a path, and fails at its end.
struct Seek<'a>(&'a [Step<'a>]);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("more of the path")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let [Step::Index(index), rest @ ..] = self.0 else { return Err(de::Error::custom("arrived")) };
        for _ in 0..*index {
            items.next_element::<IgnoredAny>()?;
        }
        items.next_element_seed(Seek(rest)).map(drop)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let [Step::Key(wanted), rest @ ..] = self.0 else { return Err(de::Error::custom("arrived")) };
        let check = |key: &str| if key == *wanted && rest.is_empty() { Err(String::new()) } else { Ok(key == *wanted) };
        while let Some(found) = entries.next_key_seed(Key(check))? {
            if found {
                return entries.next_value_seed(Seek(rest));
            }
            entries.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
