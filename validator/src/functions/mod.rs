//! The built-in functions. Each is a table row and a small body; `call` enforces what the rows declare.

mod call;
mod cidr;
mod conversions;
mod csv;
mod declare;
mod encoding;
mod files;
mod format;
mod hashes;
mod json;
mod lists;
mod maps;
mod numbers;
mod regex;
mod removed;
mod rsa;
mod search;
mod sets;
mod strings;
mod terraform_provider;
mod time;
mod yaml;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(crate) use call::{CallError, Host, call_provider, invalid};
pub(crate) use declare::Function;
pub(crate) use json::decode_json;
pub(crate) use regex::is_match;

/// No function builds a value larger than this, in units of [`crate::value::Value::size`].
pub(crate) const MAX_VALUE_SIZE: usize = 2_000_000;

/// How deep a JSON or YAML document may be nested.
pub(crate) const MAX_DOCUMENT_DEPTH: usize = 250;

static FAMILIES: &[&[Function]] = &[
    cidr::FUNCTIONS,
    conversions::FUNCTIONS,
    csv::FUNCTIONS,
    encoding::FUNCTIONS,
    files::FUNCTIONS,
    format::FUNCTIONS,
    hashes::FUNCTIONS,
    json::FUNCTIONS,
    lists::FUNCTIONS,
    maps::FUNCTIONS,
    numbers::FUNCTIONS,
    regex::FUNCTIONS,
    rsa::FUNCTIONS,
    search::FUNCTIONS,
    sets::FUNCTIONS,
    strings::FUNCTIONS,
    time::FUNCTIONS,
    yaml::FUNCTIONS,
];

fn all() -> impl Iterator<Item = &'static Function> {
    FAMILIES.iter().copied().flatten()
}

/// The function of that name, which may start with `core::`.
pub(crate) fn lookup(name: &str) -> Option<&'static Function> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Function>> =
        LazyLock::new(|| removed::FUNCTIONS.iter().chain(all()).map(|function| (function.name, function)).collect());
    BY_NAME.get(name.strip_prefix("core::").unwrap_or(name)).copied()
}

/// The function that `provider::terraform::NAME` calls.
pub(crate) fn of_builtin_provider(name: &str) -> Option<&'static Function> {
    terraform_provider::FUNCTIONS.iter().find(|function| function.name == name)
}

/// Whether a function gives another result on each run, so that not even Terraform knows it before apply.
pub(crate) fn is_unpredictable(name: &str) -> bool {
    matches!(name, "bcrypt" | "timestamp" | "uuid")
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    all().map(|function| function.name)
}

#[cfg(test)]
mod tests;
