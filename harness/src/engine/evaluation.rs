//! All that the built-in validator makes of an input, at either stage.

use tfcase_validator::{Assertion, Plan, Report};

use super::Diagnostic;
use super::assertion::Unmet;
use crate::corpus::case::Input;

pub(crate) enum Evaluation {
    Validated(Report),
    Planned(Plan),
}

impl Evaluation {
    pub(crate) fn report(&self) -> &Report {
        match self {
            Self::Validated(report) => report,
            Self::Planned(plan) => plan.report(),
        }
    }

    /// The instances and outputs of a plan with no errors; otherwise empty.
    pub(crate) fn changes(&self) -> String {
        match self {
            Self::Validated(_) => String::new(),
            Self::Planned(plan) => plan.render_changes(),
        }
    }

    /// The index of each assertion that does not hold, with both its sides or the reason.
    pub(crate) fn unmet_assertions(&self) -> impl Iterator<Item = (usize, Unmet, &str)> {
        let assertions = if let Self::Planned(plan) = self { plan.assertions() } else { &[] };
        assertions.iter().enumerate().filter_map(|(index, assertion)| match assertion {
            Assertion::Held => None,
            Assertion::Failed(sides) => Some((index, Unmet::Failed, sides.as_str())),
            Assertion::Unknown(why) => Some((index, Unmet::Unknown, why)),
            Assertion::Invalid(why) => Some((index, Unmet::Invalid, why)),
        })
    }

    /// As a real release gives them: the findings, and then an error for each assertion that does not hold.
    pub(crate) fn diagnostics(&self, input: &Input) -> Vec<Diagnostic> {
        let unmet = self.unmet_assertions().map(|(index, how, why)| how.diagnostic(&input.assertions[index], why));
        self.report().findings().iter().map(Diagnostic::from).chain(unmet).collect()
    }
}
