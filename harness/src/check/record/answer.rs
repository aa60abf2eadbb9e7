//! As much of an outcome as is worth keeping: headlines and places.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::corpus::case::Severity;
use crate::engine::{Diagnostic, Outcome};

/// Providers and 0.11 put whole paragraphs in a headline.
const MOST_HEADLINE_CHARS: usize = 160;

/// A detail is kept only if it opens with a sentence this short that quotes something.
const MOST_DETAIL_CHARS: usize = 40;

/// What a release made of a case. A time-out says nothing about the release, so it has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Answer {
    #[serde(rename = "said")]
    Diagnostics(Vec<Headline>),
    /// The first line of the panic.
    Crashed(String),
    /// Why the release cannot run the case, on any machine.
    Skipped(String),
}

/// One diagnostic. The fields are in the order that sorts them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub(crate) struct Headline {
    pub file: Option<String>,
    pub line: Option<usize>,
    pub severity: Severity,
    pub summary: String,
    /// What tells `Unknown variable` about one name from the same about another.
    pub detail: Option<String>,
}

/// How a later answer stands to an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    Same,
    /// The errors are gone, or a crash is.
    Fixed,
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
            Outcome::Finished(said) => Some(Self::from(&said[..])),
            Outcome::Crashed(panic) => Some(Self::Crashed(shortened(panic))),
            Outcome::Unavailable(why) => Some(Self::Skipped(why.clone())),
            Outcome::TimedOut => None,
        }
    }

    pub(crate) fn headlines(&self) -> &[Headline] {
        match self {
            Self::Diagnostics(headlines) => headlines,
            _ => &[],
        }
    }

    pub(crate) fn errors(&self) -> impl Iterator<Item = &Headline> {
        self.headlines().iter().filter(|headline| headline.severity == Severity::Error)
    }

    /// Whether the configuration is valid, if there is a verdict.
    pub(crate) fn accepts(&self) -> Option<bool> {
        matches!(self, Self::Diagnostics(_)).then(|| self.errors().next().is_none())
    }

    /// The diagnostics without their places, in order.
    pub(crate) fn wording(&self) -> Vec<String> {
        let mut all: Vec<String> = self.headlines().iter().map(Headline::words).collect();
        all.sort();
        all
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
    fn from(said: &[Diagnostic]) -> Self {
        let mut headlines: Vec<Headline> = said.iter().map(Headline::from).collect();
        headlines.sort();
        Self::Diagnostics(headlines)
    }
}

/// Whole lines: one for each diagnostic.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crashed(panic) => writeln!(f, "crashed: {panic}"),
            Self::Skipped(why) => writeln!(f, "skipped: {why}"),
            Self::Diagnostics(headlines) => {
                if self.accepts() == Some(true) {
                    writeln!(f, "valid")?;
                }
                headlines.iter().try_for_each(|headline| writeln!(f, "{headline}"))
            }
        }
    }
}

impl Headline {
    /// `main.tf:3`.
    pub(crate) fn place(&self) -> Option<String> {
        Some(format!("{}:{}", self.file.as_ref()?, self.line?))
    }

    /// The diagnostic without its place.
    pub(crate) fn words(&self) -> String {
        let detail = self.detail.iter().map(|detail| format!(": {detail}")).collect::<String>();
        format!("{}: {}{detail}", self.severity, self.summary)
    }
}

impl From<&Diagnostic> for Headline {
    fn from(said: &Diagnostic) -> Self {
        let words = said.detail.split_whitespace().take(MOST_DETAIL_CHARS).collect::<Vec<_>>().join(" ");
        let sentence = words.split_inclusive(". ").next().unwrap_or_default().trim_end();
        let telling = said.code.is_none() && sentence.contains('"') && sentence.chars().count() <= MOST_DETAIL_CHARS;
        let (file, line) = said.file.clone().zip(said.line).unzip();
        Self {
            file,
            line,
            severity: said.severity,
            summary: shortened(&said.summary),
            detail: telling.then(|| sentence.into()),
        }
    }
}

impl fmt::Display for Headline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words())?;
        self.place().iter().try_for_each(|place| write!(f, " ({place})"))
    }
}

/// A headline as a record holds it: on one line, and cut short.
pub(super) fn shortened(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    line.char_indices().nth(MOST_HEADLINE_CHARS).map_or_else(|| line.clone(), |(at, _)| format!("{}...", &line[..at]))
}

/// A headline in a file: `error: Unknown variable`, then `at: main.tf:3`.
#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<String>,
}

impl From<Headline> for Stored {
    fn from(headline: Headline) -> Self {
        let (at, Headline { severity, summary, detail, .. }) = (headline.place(), headline);
        match severity {
            Severity::Error => Self { error: Some(summary), warning: None, detail, at },
            Severity::Warning => Self { error: None, warning: Some(summary), detail, at },
        }
    }
}

impl TryFrom<Stored> for Headline {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let (severity, summary) = match (stored.error, stored.warning) {
            (Some(summary), None) => (Severity::Error, summary),
            (None, Some(summary)) => (Severity::Warning, summary),
            _ => return Err("a diagnostic has either `error` or `warning`"),
        };
        let place = |at: &str| {
            at.rsplit_once(':').and_then(|(file, line)| Some((file.to_owned(), line.parse::<usize>().ok()?)))
        };
        let (file, line) = stored.at.map(|at| place(&at).ok_or("`at` is written FILE:LINE")).transpose()?.unzip();
        Ok(Self { file, line, severity, summary, detail: stored.detail })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(severity: Severity, summary: &str, detail: &str) -> Answer {
        Answer::from(
            &[Diagnostic { severity, summary: summary.into(), detail: detail.into(), ..Diagnostic::default() }][..],
        )
    }

    #[test]
    fn a_change_is_named_by_what_became_of_the_verdict() {
        let (valid, warned) = (Answer::Diagnostics(Vec::new()), said(Severity::Warning, "Old", ""));
        let (bad, worse) = (said(Severity::Error, "Bad", ""), said(Severity::Error, "Worse", ""));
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
        let kept = |detail| said(Severity::Error, "Bad", detail).to_string();
        assert_eq!(kept("Nothing is\ncalled \"a.b\". Try \"c\"."), "error: Bad: Nothing is called \"a.b\".\n");
        assert_eq!(kept("It is wrong. Try \"c\"."), "error: Bad\n");
        assert_eq!(kept("This sentence about \"a\" goes on for longer than a headline does."), "error: Bad\n");
    }
}
