//! Base64, gzip, URL escapes and character encodings.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use encoding_rs::Encoding;

use super::MAX_VALUE_SIZE;
use super::call::{Call, Outcome, failed, invalid, room_for_text};
use super::declare::{Function, Kind, fixed, string};
use super::strings::text;
use crate::value::Value;

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("base64decode", &[string("str")], Kind::String, |call| {
        let bytes = from_base64(call.text(0)).ok_or_else(|| failed(NOT_BASE64))?;
        text(String::from_utf8(bytes).map_err(|_| failed("the decoded bytes are not UTF-8 text"))?)
    }),
    fixed("base64encode", &[string("str")], Kind::String, |call| text(to_base64(call.text(0)))),
    fixed("base64gunzip", &[string("str")], Kind::String, gunzip),
    fixed("base64gzip", &[string("str")], Kind::String, |call| text(to_base64(gzip(call.text(0)).map_err(failed)?))),
    fixed("textdecodebase64", &[string("source"), string("encoding")], Kind::String, decode_text),
    fixed("textencodebase64", &[string("string"), string("encoding")], Kind::String, encode_text),
    fixed("urldecode", &[string("str")], Kind::String, |call| {
        let bytes =
            unescaped(call.text(0)).ok_or_else(|| failed("each `%` must be followed by two hexadecimal digits"))?;
        text(String::from_utf8_lossy(&bytes))
    }),
    fixed("urlencode", &[string("str")], Kind::String, |call| {
        text(call.text(0).bytes().map(escaped).collect::<String>())
    }),
];

pub(super) const NOT_BASE64: &str = "the string is not valid Base64";

static BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true));

pub(super) fn to_base64(bytes: impl AsRef<[u8]>) -> String {
    BASE64.encode(bytes)
}

/// Line breaks are ignored.
pub(super) fn from_base64(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text.replace(['\r', '\n'], "")).ok()
}

/// Framed as Terraform frames it: flushed, then closed by an empty block. The compressed bytes within may differ.
fn gzip(text: &str) -> std::io::Result<Vec<u8>> {
    let header = vec![0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
    let mut encoder = flate2::write::DeflateEncoder::new(header, flate2::Compression::default());
    encoder.write_all(text.as_bytes())?;
    let mut checksum = flate2::Crc::new();
    checksum.update(text.as_bytes());
    let (sum, length) = (checksum.sum().to_le_bytes(), checksum.amount().to_le_bytes());
    Ok([&encoder.flush_finish()?[..], &[1, 0, 0, 0xff, 0xff], &sum, &length].concat())
}

fn gunzip(call: &Call) -> Outcome<Value> {
    let (compressed, mut bytes) = (from_base64(call.text(0)).ok_or_else(|| failed(NOT_BASE64))?, Vec::new());
    // Just past what a value may hold, so that a small input cannot fill the memory.
    let mut decoder = flate2::read::MultiGzDecoder::new(&compressed[..]).take(16 * (MAX_VALUE_SIZE as u64 + 1));
    decoder.read_to_end(&mut bytes).map_err(|_| failed("the decoded bytes are not in gzip format"))?;
    room_for_text(bytes.len())?;
    text(String::from_utf8_lossy(&bytes))
}

fn unescaped(text: &str) -> Option<Vec<u8>> {
    let (mut rest, mut bytes) = (text.bytes(), Vec::new());
    while let Some(byte) = rest.next() {
        let mut digit = || char::from(rest.next()?).to_digit(16);
        bytes.push(match byte {
            b'%' => u8::try_from(digit()? * 16 + digit()?).ok()?,
            b'+' => b' ',
            other => other,
        });
    }
    Some(bytes)
}

fn escaped(byte: u8) -> String {
    match byte {
        b' ' => "+".into(),
        _ if byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte) => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    }
}

enum Charset {
    /// The first so many code points, a byte each: ASCII and Latin-1.
    Below(u32),
    /// Big-endian with a byte order mark, unless the name says which order.
    Utf16(Option<&'static Encoding>),
    Table(&'static Encoding),
    /// A name that Terraform may know, and we have no table for.
    Other,
}

/// Terraform takes IANA's names, which are not quite the web's labels.
fn charset(name: &str) -> Outcome<Charset> {
    let name = name.trim().to_ascii_lowercase();
    let registered = ["ibm", "cs", "iso-", "iso_", "iso646", "ebcdic-", "ccsid", "cp0", "cp4", "cp8", "cp9", "latin"];
    Ok(match (name.as_str(), Encoding::for_label_no_replacement(name.as_bytes())) {
        ("us-ascii" | "us" | "cp367", _) => Charset::Below(128),
        ("iso-8859-1" | "iso_8859-1" | "latin1" | "l1", _) => Charset::Below(256),
        ("utf-16", _) => Charset::Utf16(None),
        ("utf-16le" | "utf-16be", order) => Charset::Utf16(order),
        (_, Some(table)) if table.name().eq_ignore_ascii_case(&name) => Charset::Table(table),
        ("utf8" | "ascii" | "unicode", _) => return Err(unknown_charset()),
        _ if name.starts_with("cp125") => return Err(unknown_charset()),
        (_, Some(_)) => Charset::Other,
        _ if name.parse::<u16>().is_ok() || registered.iter().any(|start| name.starts_with(start)) => Charset::Other,
        ("hz-gb-2312" | "ms936" | "windows-936" | "l7" | "l8" | "l10" | "pc-multilingual-850+euro", _) => {
            Charset::Other
        }
        _ if name.starts_with("extended_unix") => Charset::Other,
        _ => return Err(unknown_charset()),
    })
}

fn unknown_charset() -> super::CallError {
    invalid(1, "the IANA name of an encoding is required, such as \"UTF-16LE\" or \"windows-1252\"")
}

fn encode_text(call: &Call) -> Outcome<Value> {
    let source = call.text(0);
    let bytes: Option<Vec<u8>> = match charset(call.text(1))? {
        Charset::Below(end) => source.chars().map(|c| ((c as u32) < end).then_some(c as u8)).collect(),
        Charset::Utf16(order) => {
            let bytes = if order == Some(encoding_rs::UTF_16LE) { u16::to_le_bytes } else { u16::to_be_bytes };
            Some(order.is_none().then_some(0xfeff).into_iter().chain(source.encode_utf16()).flat_map(bytes).collect())
        }
        Charset::Table(table) => {
            Some(table.encode(source)).filter(|(.., lossy)| !lossy).map(|(bytes, ..)| bytes.into())
        }
        Charset::Other => return Ok(call.unknown()),
    };
    text(to_base64(bytes.ok_or_else(|| invalid(0, "it holds a character that the encoding lacks"))?))
}

fn decode_text(call: &Call) -> Outcome<Value> {
    let charset = charset(call.text(1))?;
    let bytes = from_base64(call.text(0)).ok_or_else(|| invalid(0, NOT_BASE64))?;
    let decoded: String = match charset {
        Charset::Below(end) => {
            bytes.iter().map(|&byte| if u32::from(byte) < end { byte.into() } else { '\u{fffd}' }).collect()
        }
        Charset::Utf16(None) if bytes.starts_with(&[0xff, 0xfe]) => {
            encoding_rs::UTF_16LE.decode_with_bom_removal(&bytes).0.into()
        }
        Charset::Utf16(None) => encoding_rs::UTF_16BE.decode_with_bom_removal(&bytes).0.into(),
        Charset::Utf16(Some(table)) | Charset::Table(table) => {
            let decoded = table.decode_without_bom_handling(&bytes).0;
            // The web fills the gaps in a Windows code page with control characters; Terraform leaves them gaps.
            let gap = |c| table.name().starts_with("windows-") && ('\u{80}'..='\u{9f}').contains(&c);
            decoded.replace(gap, "\u{fffd}")
        }
        Charset::Other => return Ok(call.unknown()),
    };
    if decoded.contains('\u{fffd}') {
        Err(invalid(0, "its bytes are not text in that encoding"))
    } else {
        text(decoded)
    }
}
