//! How a case can be at odds with a real release, or with its record of one.

use std::path::PathBuf;

use super::Change;
use crate::corpus::release_id::ReleaseId;

#[derive(Clone, Debug)]
pub(crate) enum RecordMismatch {
    /// The release no longer says what it is recorded to say.
    Drift { change: Change, with_fixed: bool, recorded: String, now: String },
    /// The case, or a provider's version, has changed since the record was made.
    Stale(PathBuf),
    /// The release accepts what the built-in validator refuses, or the reverse.
    Verdicts { release: ReleaseId, accepts: bool, answer: String },
    /// The release does not say what `expect` asks for.
    Unmet { release: ReleaseId, answer: String },
    /// The release refuses the case with `fixed` laid over it.
    NotFixed { release: ReleaseId, answer: String },
    /// `differs` is there, but nothing does.
    Agrees(ReleaseId),
}

impl RecordMismatch {
    /// The stable name that JSON and JUnit reports give.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Drift { change: Change::Fixed, .. } => "fixed",
            Self::Drift { change: Change::Regressed, .. } => "regressed",
            Self::Drift { .. } => "reworded",
            Self::Stale(_) => "stale-record",
            Self::Verdicts { .. } => "verdicts-differ",
            Self::Unmet { .. } => "release-unmet",
            Self::NotFixed { .. } => "release-not-fixed",
            Self::Agrees(_) => "reason-lapsed",
        }
    }

    pub(crate) fn message(&self) -> String {
        match self {
            Self::Drift { change, with_fixed: false, .. } => format!("{change} since it was recorded"),
            Self::Drift { change, .. } => format!("{change} since it was recorded, with `fixed` laid over the case"),
            Self::Stale(path) => format!(
                "{} was recorded for another input; renew it with `tfcase bless --engine all --missing`, or remove it",
                path.display()
            ),
            Self::Verdicts { release, accepts, .. } => {
                let (theirs, ours) = if *accepts { ("accepts", "refuses") } else { ("refuses", "accepts") };
                format!("{release} {theirs} what the built-in validator {ours}; mend that, or give `differs: REASON`")
            }
            Self::Unmet { release, .. } => format!("{release} does not meet `expect`"),
            Self::NotFixed { release, .. } => format!("`fixed` does not mend the configuration on {release}"),
            Self::Agrees(release) => format!("the built-in validator now agrees with {release}; remove `differs`"),
        }
    }

    /// The field of the case that it concerns.
    pub(crate) fn field(&self) -> &'static str {
        match self {
            Self::Stale(_) => "title",
            Self::Drift { with_fixed: true, .. } | Self::NotFixed { .. } => "fixed",
            Self::Agrees(_) => "differs",
            _ => "expect",
        }
    }

    /// What the release said, where that explains the message.
    pub(crate) fn answer(&self) -> Option<&str> {
        match self {
            Self::Verdicts { answer, .. } | Self::Unmet { answer, .. } | Self::NotFixed { answer, .. } => Some(answer),
            _ => None,
        }
    }
}
