//! `rsadecrypt`: PKCS #1 v1.5, with a key in PKCS #1, PKCS #8 or OpenSSH form.

use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;

use super::call::{Call, CallError, Outcome, failed, invalid};
use super::declare::{Function, Kind, fixed, string};
use super::encoding::{NOT_BASE64, from_base64};
use super::strings::text;
use crate::value::Value;

pub(super) static FUNCTIONS: &[Function] =
    &[fixed("rsadecrypt", &[string("ciphertext"), string("privatekey")], Kind::String, decrypt)];

/// 16,384 bits: the work grows with the cube of the length.
const MAX_KEY_BYTES: usize = 2048;

fn decrypt(call: &Call) -> Outcome<Value> {
    let sealed = from_base64(call.text(0)).ok_or_else(|| invalid(0, NOT_BASE64))?;
    let key = private_key(call.text(1)).filter(|(modulus, exponent)| modulus > exponent);
    let (modulus, exponent) =
        key.ok_or_else(|| invalid(1, "an unencrypted RSA private key in PEM form is required"))?;
    let length = modulus.to_be_bytes().len();
    if length > MAX_KEY_BYTES {
        return Err(CallError::TooLarge);
    }
    let padded = ConstDivisor::new(modulus).reduce(UBig::from_be_bytes(&sealed)).pow(&exponent).residue().to_be_bytes();
    // A zero, which the number has lost; a two; at least eight bytes that are not zero; a zero; the message.
    match padded.iter().position(|byte| *byte == 0) {
        Some(end @ 9..) if padded.len() + 1 == length && padded[0] == 2 => {
            text(String::from_utf8_lossy(&padded[end + 1..]))
        }
        _ => Err(failed("the ciphertext was not made for this key")),
    }
}

/// The modulus and the private exponent.
fn private_key(pem: &str) -> Option<(UBig, UBig)> {
    let (label, rest) = pem.split_once("-----BEGIN ")?.1.split_once("-----")?;
    let bytes = from_base64(&rest.split_once("-----END ")?.0.replace([' ', '\t'], ""))?;
    let (modulus, exponent) = match label {
        "RSA PRIVATE KEY" => pkcs1(&bytes)?,
        "PRIVATE KEY" => pkcs1(der_sequence(&bytes)?.get(2)?)?,
        "OPENSSH PRIVATE KEY" => openssh(&bytes)?,
        _ => return None,
    };
    Some((UBig::from_be_bytes(modulus), UBig::from_be_bytes(exponent)))
}

fn pkcs1(der: &[u8]) -> Option<(&[u8], &[u8])> {
    if let [_, modulus, _, exponent, _, _, ..] = der_sequence(der)?[..] { Some((modulus, exponent)) } else { None }
}

/// The content of each member.
fn der_sequence(mut der: &[u8]) -> Option<Vec<&[u8]>> {
    let mut members = der_content(&mut der)?;
    Some(std::iter::from_fn(|| der_content(&mut members)).collect())
}

fn der_content<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    match *rest.split_off(..2)? {
        [_, short @ ..0x80] => rest.split_off(..usize::from(short)),
        [_, long] => counted(rest, usize::from(long & 0x7f)),
        _ => None,
    }
}

/// Bytes that follow their own number, written in `width` bytes.
fn counted<'a>(rest: &mut &'a [u8], width: usize) -> Option<&'a [u8]> {
    let length: usize = UBig::from_be_bytes(rest.split_off(..width)?).try_into().ok()?;
    rest.split_off(..length)
}

fn openssh(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    // No cipher, no key derivation, no options, one key.
    let mut rest = bytes.strip_prefix(b"openssh-key-v1\0\0\0\0\x04none\0\0\0\x04none\0\0\0\0\0\0\0\x01")?;
    let (_public, private) = (counted(&mut rest, 4)?, counted(&mut rest, 4)?);
    let mut rest = private.get(8..)?;
    let fields: Vec<&[u8]> = std::iter::from_fn(|| counted(&mut rest, 4)).collect();
    if let [b"ssh-rsa", modulus, _, exponent, ..] = fields[..] { Some((modulus, exponent)) } else { None }
}
