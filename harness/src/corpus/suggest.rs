//! Words a suggestion for a misspelt name.

use tfcase_validator::internal::closest;

/// `; did you mean `name`?`, to end a message with, or nothing when no candidate is near.
pub(crate) fn did_you_mean<S: AsRef<str>>(written: &str, candidates: impl IntoIterator<Item = S>) -> String {
    closest(written, candidates).map(|name| format!("; did you mean `{}`?", name.as_ref())).unwrap_or_default()
}
