//! Why a case failed, as data. Each report draws it in its own way.

use std::path::PathBuf;

use tfcase_validator::Code;

use crate::check::record::RecordMismatch;
use crate::corpus::case::Expectation;
use crate::corpus::suggest::did_you_mean;
use crate::engine::assertion::Unmet;
use crate::engine::headline::single_spaced;
use crate::engine::{Diagnostic, Outcome};

/// A longer line is not offered as the `near` of a new entry.
const LONGEST_NEAR: usize = 100;

/// One thing that is wrong with a case, and the line of the case file that it concerns.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub line: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug)]
pub(crate) enum Problem {
    /// The case, or a file that belongs to it, cannot be read.
    Unreadable(String),
    /// `bless` could not write.
    Unwritable(String),
    /// The engine gave no verdict: any outcome but `Finished`.
    NoVerdict(Outcome),
    /// No diagnostic met an entry of `expect`. `nearest` is a left-over one, with the field that it fails.
    Missing {
        expected: Box<Expectation>,
        nearest: Option<(Box<Diagnostic>, &'static str)>,
    },
    /// No entry of `expect` asked for a diagnostic. `drawn` shows it with its code.
    Unexpected {
        diagnostic: Box<Diagnostic>,
        drawn: String,
    },
    /// An entry of `assert` does not hold. `why` shows both its sides, or gives the reason.
    Assertion {
        how: Unmet,
        assertion: String,
        why: String,
        with_fixed: bool,
    },
    /// The plan fails, as expected, and there is no `fixed` whose plan could be asked.
    AssertionsNotReached,
    /// With `fixed` laid over it, the configuration still gives this.
    NotFixed {
        drawn: String,
    },
    /// `known_gap` is there, but `expect` is met.
    GapClosed,
    NoSnapshot {
        path: PathBuf,
        actual: String,
    },
    Changed {
        path: PathBuf,
        expected: String,
        actual: String,
    },
    /// The case is at odds with a real release, or with its record of one.
    Mismatch(RecordMismatch),
}

/// What a report shows below a problem's message.
pub(crate) enum Evidence<'a> {
    None,
    Text(String),
    Diff { expected: &'a str, actual: &'a str },
}

impl Problem {
    /// The stable name that JSON and JUnit reports give.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::Unwritable(_) => "unwritable",
            Self::NoVerdict(Outcome::Crashed(_)) => "crashed",
            Self::NoVerdict(Outcome::TimedOut) => "timed-out",
            Self::NoVerdict(_) => "unavailable",
            Self::Missing { .. } => "missing-diagnostic",
            Self::Unexpected { .. } => "unexpected-diagnostic",
            Self::Assertion { how: Unmet::Failed, .. } => "failed-assertion",
            Self::Assertion { how: Unmet::Unknown, .. } => "unknown-assertion",
            Self::Assertion { how: Unmet::Invalid, .. } => "invalid-assertion",
            Self::AssertionsNotReached => "unreached-assertions",
            Self::NotFixed { .. } => "not-fixed",
            Self::GapClosed => "gap-closed",
            Self::NoSnapshot { .. } => "missing-snapshot",
            Self::Changed { .. } => "changed-snapshot",
            Self::Mismatch(mismatch) => mismatch.kind(),
        }
    }

    /// What is wrong, in one line.
    pub(crate) fn message(&self) -> String {
        match self {
            Self::Unreadable(why) | Self::Unwritable(why) => why.clone(),
            Self::NoVerdict(Outcome::Crashed(panic)) => format!("the engine crashed: {panic}"),
            Self::NoVerdict(Outcome::Unavailable(why)) => format!("the engine cannot run this case: {why}"),
            Self::NoVerdict(_) => "the engine did not finish in time".into(),
            Self::Missing { expected, nearest } => match (expected.code.as_deref(), nearest) {
                (Some(code), _) if Code::named(code).is_none() => {
                    format!("there is no code `{code}`{}", did_you_mean(code, Code::all().map(Code::name)))
                }
                (_, Some((diagnostic, field))) => {
                    format!("this was expected, but `{field}` does not match {diagnostic}")
                }
                (_, None) => "this was expected, but did not appear".into(),
            },
            Self::Unexpected { diagnostic, .. } => format!("`expect` has no entry for {diagnostic}"),
            Self::Assertion { how, assertion, with_fixed, .. } => {
                let form = if *with_fixed { ", with `fixed` laid over the case" } else { "" };
                format!("{}{form}: {}", how.headline().to_lowercase(), single_spaced(assertion))
            }
            Self::AssertionsNotReached => {
                "the plan has errors, so `assert` is never checked; give `fixed` for it to hold of, or remove it".into()
            }
            Self::NotFixed { .. } => "`fixed` does not mend the configuration".into(),
            Self::GapClosed => "the validator now meets `expect`; remove `known_gap`".into(),
            Self::NoSnapshot { path, .. } => format!("there is no snapshot at {}; it would hold this", path.display()),
            Self::Changed { path, .. } => format!("the output differs from {}", path.display()),
            Self::Mismatch(mismatch) => mismatch.message(),
        }
    }

    pub(crate) fn evidence(&self) -> Evidence<'_> {
        match self {
            Self::Missing { expected, .. } => Evidence::Text(expected.to_yaml()),
            Self::Unexpected { diagnostic, drawn } => {
                let near = diagnostic
                    .line_text
                    .as_deref()
                    .map(str::trim)
                    .filter(|line| (1..=LONGEST_NEAR).contains(&line.len()));
                let entry =
                    Expectation { code: diagnostic.code.clone(), near: near.map(Into::into), ..Expectation::default() };
                Evidence::Text(format!("{drawn}if it is right, add to `expect`:\n{}", entry.to_yaml()))
            }
            Self::NotFixed { drawn: text } | Self::NoSnapshot { actual: text, .. } => Evidence::Text(text.clone()),
            Self::Assertion { why, .. } => Evidence::Text(format!("{}\n", why.trim_end())),
            Self::Changed { expected, actual, .. } => Evidence::Diff { expected, actual },
            Self::Mismatch(RecordMismatch::Drift { recorded, now, .. }) => {
                Evidence::Diff { expected: recorded, actual: now }
            }
            Self::Mismatch(mismatch) => {
                mismatch.answer().map_or(Evidence::None, |answer| Evidence::Text(answer.into()))
            }
            _ => Evidence::None,
        }
    }

    /// Whether `bless` would make it go away.
    pub(crate) fn is_blessable(&self) -> bool {
        matches!(self, Self::NoSnapshot { .. } | Self::Changed { .. } | Self::Mismatch(RecordMismatch::Drift { .. }))
    }
}
