//! An assertion that does not hold, as a diagnostic: the form in which records, `history` and `reduce` see it.

use super::Diagnostic;

/// How an assertion can fall short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unmet {
    Failed,
    Unknown,
    Invalid,
}

impl Unmet {
    /// Records hold this text, so it never changes.
    pub(crate) fn headline(self) -> &'static str {
        match self {
            Self::Failed => "Assertion failed",
            Self::Unknown => "Assertion is not known",
            Self::Invalid => "Invalid assertion",
        }
    }

    pub(crate) fn diagnostic(self, assertion: &str, detail: &str) -> Diagnostic {
        let summary = format!("{}: {}", self.headline(), assertion.trim());
        Diagnostic { summary, detail: detail.into(), ..Diagnostic::default() }
    }
}
