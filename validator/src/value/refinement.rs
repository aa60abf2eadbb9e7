//! What is known about a value that is itself unknown.

use unicode_segmentation::UnicodeSegmentation;

use crate::source::Text;

/// These facts let some expressions have a known result: `"a${var.b}" != null` is true.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Refinement {
    pub not_null: bool,
    /// How a string starts.
    pub prefix: Text,
    /// The least that a number, or the length of a collection, can be.
    pub min: Option<i64>,
    /// The most that it can be.
    pub max: Option<i64>,
}

impl Refinement {
    pub(crate) fn not_null() -> Self {
        Self { not_null: true, ..Self::default() }
    }

    /// Of a string that starts so. The last letter is left out if an accent that follows could change it.
    pub(crate) fn starting_with(text: &str) -> Self {
        let last = text.graphemes(true).next_back().unwrap_or_default();
        let settled = last.len() == 1 && "-_:;/\\,.(){}[]|?!~ \t@#$%^&*+\"'".contains(last);
        Self { prefix: text[..text.len() - if settled { 0 } else { last.len() }].into(), ..Self::not_null() }
    }
}
