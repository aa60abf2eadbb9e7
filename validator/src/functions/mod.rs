//! The built-in functions. Each is a table row and a small body; `call` enforces what the rows declare.

mod call;
mod declare;
mod strings;

pub(crate) use call::{CallError, Host, call_provider};
pub(crate) use declare::Function;

/// No function builds a value larger than this, in units of [`crate::value::Value::size`].
pub(crate) const MAX_VALUE_SIZE: usize = 2_000_000;

static FAMILIES: &[&[Function]] = &[strings::FUNCTIONS];

fn all() -> impl Iterator<Item = &'static Function> {
    FAMILIES.iter().copied().flatten()
}

/// The function of that name, which may start with `core::`.
pub(crate) fn lookup(name: &str) -> Option<&'static Function> {
    let name = name.strip_prefix("core::").unwrap_or(name);
    all().find(|function| function.name == name)
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    all().map(|function| function.name)
}
