//! How far the releases took a case, so that no report calls it fixed further than that.

use serde::Serialize;

use crate::check::record::{Answer, Change};
use crate::corpus::case::{Input, Stage};
use crate::engine::Builtin;

#[derive(Debug, Serialize)]
pub(crate) struct Reach {
    /// The only stage that was run.
    pub stage: Stage,
    /// If that is `validate`, a mistake that the built-in validator finds in the plan.
    pub left_for_plan: Option<String>,
}

impl Reach {
    pub(super) fn of(input: &Input) -> Self {
        let left_for_plan = Builtin::default().mistake_left_for_plan(input).map(|mistake| match mistake.place() {
            Some(place) => format!("{} ({place})", mistake.summary),
            None => mistake.summary,
        });
        Self { stage: input.stage, left_for_plan }
    }

    pub(super) fn change(&self, earlier: &Answer, later: &Answer) -> Change {
        match later.since(earlier) {
            Change::Fixed if later.accepts() == Some(true) && self.left_for_plan.is_some() => Change::Deferred,
            change => change,
        }
    }
}
