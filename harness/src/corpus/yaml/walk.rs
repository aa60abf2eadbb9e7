//! Two walks over a document that keep none of it: one finds what serde_yaml lets through, and one finds a place.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{Step, too_large};

/// Fails on a repeated key, and when the bytes that it has seen, aliases included, leave no room.
#[derive(Clone, Copy)]
pub(super) struct Audit<'a> {
    pub room: &'a Cell<usize>,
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
pub(super) struct Seek<'a>(pub &'a [Step<'a>]);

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
