//! The cases that are never given to a release. No program need be installed to tell which they are.

use super::survey::Survey;
use crate::corpus::case::Input;
use crate::corpus::release_id::Product;

/// Why a release is not started on a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SkipRule {
    InlineSchema,
    StateEncryption,
    ModulesInACircle,
}

impl SkipRule {
    const ALL: [Self; 3] = [Self::InlineSchema, Self::StateEncryption, Self::ModulesInACircle];

    /// The first rule that applies.
    pub(crate) fn find(product: Product, input: &Input) -> Option<Self> {
        let survey = Survey::of(input);
        Self::ALL.into_iter().find(|rule| match rule {
            Self::InlineSchema => input.schema.inline.is_some(),
            Self::StateEncryption => product == Product::OpenTofu && survey.may_encrypt(),
            Self::ModulesInACircle => survey.calls_in_a_circle(),
        })
    }

    /// Records hold this text, so it never changes.
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::InlineSchema => "an inline schema has no provider to run",
            Self::StateEncryption => "its state encryption could run a program or call a service",
            Self::ModulesInACircle => "its modules call each other in a circle, which `init` would follow without end",
        }
    }

    /// The rule that a record's `skipped` stands for, unless it was the release that could not go on.
    pub(crate) fn recorded_as(reason: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.reason() == reason)
    }
}
