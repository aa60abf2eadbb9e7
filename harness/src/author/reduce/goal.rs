//! What must stay true of a configuration while it shrinks.

use std::collections::BTreeMap;

use super::ReduceError;
use super::draft::{Draft, Mark};
use super::own_mistakes::KnownMistakes;
use super::plan_values::PlanValues;
use crate::corpus::case::{Expectation, Input, Values};
use crate::engine::{BUILTIN, Diagnostic, Engine, Outcome};

pub(super) struct Goal<'a> {
    pub input: &'a Input,
    /// The case's `fixed`, which must stay valid. Empty if it has none.
    pub fixed: &'a BTreeMap<String, Option<String>>,
    pub values: PlanValues,
    /// The cheapest engine first.
    pub watches: Vec<Watch<'a>>,
}

/// What one engine must go on saying.
pub(super) struct Watch<'a> {
    pub engine: &'a dyn Engine,
    /// Each diagnostic to keep, with the entry of `expect` that it must go on meeting.
    pub keep: Vec<(Diagnostic, Option<Expectation>)>,
    /// All that the engine said at the start. It may say less later, but nothing else.
    pub diagnostics: Vec<Diagnostic>,
    pub diagnostics_of_fixed: Vec<Diagnostic>,
}

pub(super) fn verdict(engine: &dyn Engine, input: &Input) -> Result<Vec<Diagnostic>, ReduceError> {
    let reason = match engine.run(input) {
        Outcome::Finished(diagnostics) => return Ok(diagnostics),
        Outcome::TimedOut => "it timed out".into(),
        Outcome::Crashed(reason) | Outcome::Unavailable(reason) => reason,
    };
    Err(ReduceError::NoVerdict { engine: engine.name().into(), reason })
}

/// Whether two diagnostics tell of one mistake. Digits are ignored: a detail may cite a line or an index.
fn alike(a: &Diagnostic, b: &Diagnostic) -> bool {
    let words = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    (a.severity, &a.code) == (b.severity, &b.code)
        && words(&a.summary) == words(&b.summary)
        && words(&a.detail) == words(&b.detail)
}

/// Whether each diagnostic has its own like among those that were there before.
fn nothing_new(now: &[Diagnostic], before: &[Diagnostic]) -> bool {
    let mut before: Vec<&Diagnostic> = before.iter().collect();
    now.iter().all(|diagnostic| {
        before.iter().position(|old| alike(old, diagnostic)).map(|at| before.swap_remove(at)).is_some()
    })
}

impl Goal<'_> {
    pub(super) fn first_draft(&self) -> Draft {
        let files = self.input.files.clone();
        let kept = self.watches.iter().flat_map(|watch| &watch.keep);
        let marks = kept.map(|(diagnostic, _)| Mark::of(diagnostic, &files)).collect();
        let fixed = (!self.fixed.is_empty()).then(|| self.input.overlaid(self.fixed).files);
        Draft { files, fixed, marks }
    }

    /// What engines are given for a draft and for its fixed form, and the `vars` that are left.
    pub(super) fn inputs(&self, draft: &Draft) -> (Input, Option<Input>, Values) {
        let mut input = Input { files: draft.files.clone(), ..self.input.clone() };
        let with_fixed = |input: &Input| draft.fixed.clone().map(|files| Input { files, ..input.overlaid(self.fixed) });
        let mut vars = Values::new();
        if !self.values.is_empty() {
            let fixed = with_fixed(&input);
            (vars, input.given) = self.values.left_for(&[&input, fixed.as_ref().unwrap_or(&input)]);
            if self.values.has_vars() {
                input.set_vars(&vars);
            }
        }
        let fixed = with_fixed(&input);
        (input, fixed, vars)
    }

    /// Runs the engines on a draft. If it meets the goal, its marks become the places that they flagged.
    pub(super) fn is_met(&self, draft: &mut Draft, mistakes: &KnownMistakes) -> bool {
        let (input, fixed, _) = self.inputs(draft);
        let mut marks = draft.marks.iter_mut();
        let mut is_kept_by = |watch: &Watch| {
            let Some(mut diagnostics) =
                verdict(watch.engine, &input).ok().filter(|now| nothing_new(now, &watch.diagnostics))
            else {
                return false;
            };
            let all_kept = watch.keep.iter().zip(&mut marks).all(|((kept, expected), mark)| {
                let found = diagnostics.iter().position(|diagnostic| {
                    alike(kept, diagnostic)
                        && mark.as_ref().is_none_or(|mark| mark.is_on_line_of(diagnostic, &draft.files))
                        && expected.as_ref().is_none_or(|expected| expected.mismatch(diagnostic).is_none())
                });
                found.map(|at| *mark = Mark::of(&diagnostics.remove(at), &draft.files)).is_some()
            });
            let stays_valid =
                |fixed| verdict(watch.engine, fixed).is_ok_and(|now| nothing_new(&now, &watch.diagnostics_of_fixed));
            all_kept && fixed.as_ref().is_none_or(stays_valid)
        };
        // A real release takes far longer than the search for new mistakes.
        let (ours, real): (Vec<&Watch>, _) = self.watches.iter().partition(|watch| watch.engine.name() == BUILTIN);
        ours.into_iter().all(&mut is_kept_by) && mistakes.cover(&input) && real.into_iter().all(is_kept_by)
    }
}
