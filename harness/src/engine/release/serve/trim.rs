//! Empties the schemas of the types that a case does not name, in the protobuf reply to `GetProviderSchema`.
//!
//! Their names stay, so the release suggests the same ones for a misspelt type. All else is copied byte for byte.

use std::collections::HashSet;

/// The fields of the reply that map the names of resources and of data sources to schemas, in protocols 5 and 6.
const SCHEMA_MAPS: [u64; 2] = [2, 3];
const ENTRY_KEY: u64 = 1;
const ENTRY_VALUE: u64 = 2;
const SCHEMA_BLOCK: u64 = 2;

/// The wire type of a string or a message, which every field of the reply is.
const DELIMITED: u64 = 2;

/// A gRPC frame with less in it, or nothing if the frame is not what was expected.
pub(super) fn trimmed(frame: &[u8], words: &HashSet<String>) -> Option<Vec<u8>> {
    let [0, _, _, _, _, message @ ..] = frame else { return None };
    let mut message = message;
    let mut empty_schema = Vec::new();
    put_field(&mut empty_schema, SCHEMA_BLOCK, &[]);

    let mut kept = Vec::new();
    while !message.is_empty() {
        let (number, content) = take_field(&mut message)?;
        if SCHEMA_MAPS.contains(&number)
            && let (ENTRY_KEY, name) = take_field(&mut &*content)?
            && !words.contains(str::from_utf8(name).ok()?)
        {
            let mut entry = Vec::new();
            put_field(&mut entry, ENTRY_KEY, name);
            put_field(&mut entry, ENTRY_VALUE, &empty_schema);
            put_field(&mut kept, number, &entry);
        } else {
            put_field(&mut kept, number, content);
        }
    }
    Some([&[0][..], &u32::try_from(kept.len()).ok()?.to_be_bytes(), &kept].concat())
}

fn take_field<'a>(bytes: &mut &'a [u8]) -> Option<(u64, &'a [u8])> {
    let tag = take_varint(bytes).filter(|tag| tag & 7 == DELIMITED)?;
    let length = usize::try_from(take_varint(bytes)?).ok()?;
    Some((tag >> 3, bytes.split_off(..length)?))
}

fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let last = bytes.iter().take(9).position(|byte| byte & 0x80 == 0)?;
    Some(bytes.split_off(..=last)?.iter().rev().fold(0, |value, byte| value << 7 | u64::from(byte & 0x7f)))
}

fn put_field(out: &mut Vec<u8>, number: u64, content: &[u8]) {
    for mut value in [number << 3 | DELIMITED, content.len() as u64] {
        while value > 0x7f {
            out.push(value as u8 | 0x80);
            value >>= 7;
        }
        out.push(value as u8);
    }
    out.extend_from_slice(content);
}

#[cfg(test)]
mod tests {
    use super::{put_field, trimmed};

    fn message(fields: &[(u64, &[u8])]) -> Vec<u8> {
        let mut bytes = Vec::new();
        fields.iter().for_each(|(number, content)| put_field(&mut bytes, *number, content));
        bytes
    }

    fn frame(fields: &[(u64, &[u8])]) -> Vec<u8> {
        let bytes = message(fields);
        [&[0][..], &(bytes.len() as u32).to_be_bytes(), &bytes].concat()
    }

    #[test]
    fn only_unnamed_types_lose_their_schema() {
        let entry = |name: &str, schema: &[u8]| message(&[(1, name.as_bytes()), (2, schema)]);
        let (large, empty) = ([7; 20_000], [0x12, 0]);
        let reply = |other: &[u8]| {
            frame(&[
                (1, &large),
                (2, &entry("a_x", &large)),
                (2, &entry("a_y", other)),
                (3, &entry("a_z", other)),
                (7, &entry("f", &large)),
            ])
        };
        assert_eq!(trimmed(&reply(&large), &["a_x".to_owned()].into()), Some(reply(&empty)));
    }

    #[test]
    fn a_cut_or_compressed_frame_is_left_alone() {
        let mut whole = frame(&[(1, &[7; 300])]);
        assert!((6..whole.len()).all(|length| trimmed(&whole[..length], &[].into()).is_none()));
        whole[0] = 1;
        assert_eq!(trimmed(&whole, &[].into()), None);
    }
}
