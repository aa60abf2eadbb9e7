//! The edits that turn an argument into blocks, or blocks into an argument. They keep comments and indentation.

mod as_argument;
mod as_blocks;
mod as_dynamic;
mod text;

pub(crate) use as_argument::{Absent, as_argument};
pub(crate) use as_blocks::{as_blocks, key_name};
pub(crate) use as_dynamic::as_dynamic;

use crate::diagnostic::{Certainty, Fix};
use crate::source::Span;

type Replacements = Vec<(Span, String)>;

/// The edits of a fix, before it has its help.
pub(crate) struct Rewrite {
    certainty: Certainty,
    replacements: Replacements,
}

/// The help, with the edits if they could be worked out.
pub(crate) fn fix(help: impl Into<String>, rewrite: Option<Rewrite>) -> Fix {
    let Some(Rewrite { certainty, replacements }) = rewrite else { return Fix::guess(help) };
    replacements.into_iter().fold(Fix::new(certainty, help), |fix, (span, text)| fix.replace(span, text))
}
