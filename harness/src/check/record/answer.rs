//! As much of an outcome as is worth keeping: headlines and places.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::{Diagnostic, Outcome, headline};

/// A detail is kept only if it opens with a sentence this short that quotes something.
const MOST_DETAIL_CHARS: usize = 40;

/// What a release made of a case. A time-out says nothing about the release, so it has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// Each has only a headline, a place, and at most the start of its detail.
    #[serde(rename = "said", with = "super::stored_diagnostics")]
    Diagnostics(Vec<Diagnostic>),
    /// The first line of the panic.
    Crashed(String),
    /// Why the release cannot run the case, on any machine.
    Skipped(String),
}

/// How a later answer stands to an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    Same,
    /// The errors are gone, or a crash is.
    Fixed,
    /// `validate` no longer refuses it, but a plan, which was not run, still would. Only a history can tell.
    Deferred,
    /// It is refused where it was accepted, or there is no verdict where there was one.
    Regressed,
    /// The verdict stands, in other words or at another place.
    Reworded,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Answer {
    pub(crate) fn of(outcome: &Outcome) -> Option<Self> {
        match outcome {
            Outcome::Finished(diagnostics) => Some(Self::from(&diagnostics[..])),
            Outcome::Crashed(panic) => Some(Self::Crashed(headline::for_record(panic))),
            Outcome::Unavailable(why) => Some(Self::Skipped(why.clone())),
            Outcome::TimedOut => None,
        }
    }

    pub(crate) fn diagnostics(&self) -> &[Diagnostic] {
        match self {
            Self::Diagnostics(diagnostics) => diagnostics,
            _ => &[],
        }
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics().iter().filter(|diagnostic| diagnostic.is_error())
    }

    /// Whether the configuration is valid, if there is a verdict.
    pub fn accepts(&self) -> Option<bool> {
        matches!(self, Self::Diagnostics(_)).then(|| self.errors().next().is_none())
    }

    /// The diagnostics without their places, one line each.
    pub(crate) fn wording(&self) -> Vec<String> {
        self.diagnostics().iter().map(words).collect()
    }

    pub(crate) fn since(&self, earlier: &Self) -> Change {
        // No verdict is worse than a refusal, and that than acceptance.
        match self.accepts().cmp(&earlier.accepts()) {
            _ if self == earlier => Change::Same,
            std::cmp::Ordering::Greater => Change::Fixed,
            std::cmp::Ordering::Less => Change::Regressed,
            std::cmp::Ordering::Equal => Change::Reworded,
        }
    }
}

impl From<&[Diagnostic]> for Answer {
    fn from(diagnostics: &[Diagnostic]) -> Self {
        let mut diagnostics: Vec<Diagnostic> = diagnostics.iter().map(kept).collect();
        diagnostics.sort();
        Self::Diagnostics(diagnostics)
    }
}

/// Whole lines: one for each diagnostic.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crashed(panic) => writeln!(f, "crashed: {panic}"),
            Self::Skipped(why) => writeln!(f, "skipped: {why}"),
            Self::Diagnostics(diagnostics) => {
                if self.accepts() == Some(true) {
                    writeln!(f, "valid")?;
                }
                diagnostics.iter().try_for_each(|diagnostic| match diagnostic.place() {
                    Some(place) => writeln!(f, "{} ({place})", words(diagnostic)),
                    None => writeln!(f, "{}", words(diagnostic)),
                })
            }
        }
    }
}

/// The part of a diagnostic that a record keeps.
fn kept(full: &Diagnostic) -> Diagnostic {
    let detail = headline::single_spaced(&full.detail);
    let sentence = detail.split_inclusive(". ").next().unwrap_or_default().trim_end();
    // It tells `Unknown variable` about one name from the same about another.
    let telling = full.code.is_none() && sentence.contains('"') && sentence.chars().count() <= MOST_DETAIL_CHARS;
    let (file, line) = full.file.clone().zip(full.line).unzip();
    let detail = if telling { sentence.into() } else { String::new() };
    Diagnostic {
        file,
        line,
        severity: full.severity,
        summary: headline::for_record(&full.summary),
        detail,
        ..Diagnostic::default()
    }
}

/// A kept diagnostic without its place.
fn words(kept: &Diagnostic) -> String {
    let colon = if kept.detail.is_empty() { "" } else { ": " };
    format!("{}: {}{colon}{}", kept.severity, kept.summary, kept.detail)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::case::Severity;

    fn answer(severity: Severity, summary: &str, detail: &str) -> Answer {
        Answer::from(
            &[Diagnostic { severity, summary: summary.into(), detail: detail.into(), ..Diagnostic::default() }][..],
        )
    }

    #[test]
    fn a_change_is_named_by_what_became_of_the_verdict() {
        let (valid, warned) = (Answer::Diagnostics(Vec::new()), answer(Severity::Warning, "Old", ""));
        let (bad, worse) = (answer(Severity::Error, "Bad", ""), answer(Severity::Error, "Worse", ""));
        let crashed = Answer::Crashed("panic: x".into());
        for (earlier, later, change) in [
            (&bad, &bad, Change::Same),
            (&bad, &warned, Change::Fixed),
            (&crashed, &bad, Change::Fixed),
            (&valid, &bad, Change::Regressed),
            (&bad, &crashed, Change::Regressed),
            (&bad, &worse, Change::Reworded),
            (&valid, &warned, Change::Reworded),
        ] {
            assert_eq!(later.since(earlier), change, "{earlier} to {later}");
        }
    }

    #[test]
    fn only_a_short_sentence_that_quotes_a_name_is_kept() {
        let kept = |detail| answer(Severity::Error, "Bad", detail).to_string();
        assert_eq!(kept("Nothing is\ncalled \"a.b\". Try \"c\"."), "error: Bad: Nothing is called \"a.b\".\n");
        assert_eq!(kept("It is wrong. Try \"c\"."), "error: Bad\n");
        assert_eq!(kept("This sentence about \"a\" goes on for longer than a headline does."), "error: Bad\n");
    }
}
