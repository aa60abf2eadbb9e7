//! A change to the text that mends a mistake, with the help that describes it.

use crate::source::Span;

/// How far a fix can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Certainty {
    /// The code can have meant nothing else.
    Sure,
    /// The likeliest meaning, such as the nearest name.
    Guess,
}

/// Edits that are made together or not at all. With no edit, it is only help.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fix {
    pub certainty: Certainty,
    pub help: String,
    pub edits: Vec<Edit>,
    /// Its replacements are right in a JSON file. Renaming always is.
    pub fits_json: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    /// Lines in `text` end in `\n`; they get the file's own line ends when the fix is placed.
    Replace { span: Span, text: String },
    /// The same for what lies between two pieces of code. The fix is dropped if a comment would be lost.
    ReplaceGap { span: Span, text: String },
    /// Replaces the punctuation that the span starts with, after any white space.
    Swap { within: Span, from: char, text: String },
    /// Leaves the quotes, dots or brackets around the name. The fix is dropped unless the name stands there just once.
    Rename { within: Span, from: String, to: String },
}

impl Fix {
    pub(crate) fn new(certainty: Certainty, help: impl Into<String>) -> Self {
        Self { certainty, help: help.into(), edits: Vec::new(), fits_json: false }
    }

    pub(crate) fn sure(help: impl Into<String>) -> Self {
        Self::new(Certainty::Sure, help)
    }

    pub(crate) fn guess(help: impl Into<String>) -> Self {
        Self::new(Certainty::Guess, help)
    }

    /// The guess that `written`, which stands somewhere in the span, is a slip for `meant`.
    pub(crate) fn did_you_mean(within: Span, written: &str, meant: &str) -> Self {
        Self::guess(format!("did you mean `{meant}`?")).rename(within, written, meant)
    }

    /// Puts the text of a string in its place, where that text is known to be the code that was meant.
    pub(crate) fn unquote(string: Span, text: &str) -> Self {
        Self::sure(format!("remove the quotes:\n{text}")).replace(string, text)
    }

    pub(crate) fn replace(mut self, span: Span, text: impl Into<String>) -> Self {
        self.edits.push(Edit::Replace { span, text: text.into() });
        self
    }

    pub(crate) fn replace_gap(mut self, span: Span, text: impl Into<String>) -> Self {
        self.edits.push(Edit::ReplaceGap { span, text: text.into() });
        self
    }

    pub(crate) fn swap(mut self, within: Span, from: char, text: impl Into<String>) -> Self {
        self.edits.push(Edit::Swap { within, from, text: text.into() });
        self
    }

    pub(crate) fn remove(self, span: Span) -> Self {
        self.replace(span, "")
    }

    pub(crate) fn rename(mut self, within: Span, from: impl Into<String>, to: impl Into<String>) -> Self {
        self.edits.push(Edit::Rename { within, from: from.into(), to: to.into() });
        self
    }

    /// Lets the replacements be made in a JSON file, where they are otherwise dropped.
    pub(crate) fn fitting_json(self) -> Self {
        Self { fits_json: true, ..self }
    }
}
