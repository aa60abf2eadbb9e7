//! Hashes and UUIDs.

use md5::Md5;
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha512};

use super::call::{Call, Outcome, failed};
use super::declare::{Body, Function, Kind, Parameter, fixed, number, string, unpredictable};
use super::encoding::to_base64;
use super::files::read;
use super::strings::text;
use crate::value::Value;

pub(super) static FUNCTIONS: &[Function] = &[
    of_text("base64sha256", |call| text(to_base64(Sha256::digest(call.text(0))))),
    of_text("base64sha512", |call| text(to_base64(Sha512::digest(call.text(0))))),
    of_text("md5", |call| text(hex(&Md5::digest(call.text(0))))),
    of_text("sha1", |call| text(hex(&Sha1::digest(call.text(0))))),
    of_text("sha256", |call| text(hex(&Sha256::digest(call.text(0))))),
    of_text("sha512", |call| text(hex(&Sha512::digest(call.text(0))))),
    of_file("filebase64sha256", |call| text(to_base64(Sha256::digest(content(call)?)))),
    of_file("filebase64sha512", |call| text(to_base64(Sha512::digest(content(call)?)))),
    of_file("filemd5", |call| text(hex(&Md5::digest(content(call)?)))),
    of_file("filesha1", |call| text(hex(&Sha1::digest(content(call)?)))),
    of_file("filesha256", |call| text(hex(&Sha256::digest(content(call)?)))),
    of_file("filesha512", |call| text(hex(&Sha512::digest(content(call)?)))),
    of_text("bcrypt", unpredictable).variadic(number("cost")),
    fixed("uuid", &[], Kind::String, unpredictable),
    fixed("uuidv5", &[string("namespace"), string("name")], Kind::String, named_uuid),
];

const fn of_text(name: &'static str, body: Body) -> Function {
    const TEXT: &[Parameter] = &[string("str")];
    fixed(name, TEXT, Kind::String, body)
}

const fn of_file(name: &'static str, body: Body) -> Function {
    const PATH: &[Parameter] = &[string("path")];
    fixed(name, PATH, Kind::String, body)
}

fn content(call: &Call) -> Outcome<Vec<u8>> {
    read(call, failed)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn named_uuid(call: &Call) -> Outcome<Value> {
    let namespace = match call.text(0) {
        "dns" => uuid::Uuid::NAMESPACE_DNS,
        "url" => uuid::Uuid::NAMESPACE_URL,
        "oid" => uuid::Uuid::NAMESPACE_OID,
        "x500" => uuid::Uuid::NAMESPACE_X500,
        other => other.parse().map_err(|_| failed(r#"the namespace must be "dns", "url", "oid", "x500" or a UUID"#))?,
    };
    let digest = Sha1::new().chain_update(namespace).chain_update(call.text(1)).finalize();
    text(uuid::Builder::from_sha1_bytes(std::array::from_fn(|at| digest[at])).into_uuid().to_string())
}
