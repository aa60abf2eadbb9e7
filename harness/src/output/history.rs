//! A case's history, for a terminal.

use super::escape::one_line;
use super::indented;
use crate::check::record::{Answer, Change, provider_list};
use crate::check::replay::{Cause, History, Reach, Step};
use crate::corpus::case::Stage;

pub(crate) fn history(history: &History) -> String {
    let width = |of: &dyn Fn(&Step) -> String| history.releases.iter().map(|step| of(step).len()).max().unwrap_or(0);
    let (names, providers) = (width(&|step| step.release.to_string()), width(&|step| provider_list(&step.providers)));
    let mut lines = vec![format!("{}: {}", history.case, history.title), stage(&history.reach), String::new()];
    for step in &history.releases {
        let by = match step.cause {
            Some(Cause::Provider) => " by a provider",
            Some(Cause::Either) => " by the release or a provider",
            _ => "",
        };
        let (label, shown) = match (&step.answer, step.change) {
            (None, _) => (format!("not run: {}", step.note.as_deref().unwrap_or_default()), None),
            (Some(Answer::Skipped(why)), _) => (format!("skipped: {why}"), None),
            (_, Some(Change::Same)) => ("same".into(), None),
            (Some(answer), change) => {
                (change.map(|change| change.to_string().to_uppercase() + by).unwrap_or_default(), Some(answer))
            }
        };
        let mocked = if step.mocked { "(mocked)" } else { "" }.into();
        let columns = [
            format!("{:names$}", step.release),
            format!("{:providers$}", provider_list(&step.providers)),
            label,
            mocked,
        ];
        lines.push(columns.into_iter().filter(|column| !column.is_empty()).collect::<Vec<_>>().join("  "));
        lines.extend(
            shown
                .iter()
                .flat_map(|answer| indented(&answer.to_string(), 4).lines().map(String::from).collect::<Vec<_>>()),
        );
    }

    for (words, runs) in history.spans() {
        let runs = runs
            .iter()
            .map(|(first, last)| if first == last { first.to_string() } else { format!("{first} to {last}") });
        lines.extend([String::new(), words, format!("    in {}", runs.collect::<Vec<_>>().join(", "))]);
    }
    let recorded = history.releases.iter().filter(|step| step.recorded).count();
    let run = history.releases.iter().filter(|step| !step.recorded && step.answer.is_some()).count();
    let changes = changes(history);
    lines.extend([
        String::new(),
        format!("changes: {changes} (at {}; {recorded} from the record, {run} run now)", history.reach.stage),
    ]);
    lines.iter().map(|line| one_line(line).trim_end().to_owned() + "\n").collect()
}

/// Each place where the result changes, on one line.
pub(super) fn changes(history: &History) -> String {
    let ran: Vec<&Step> = history.releases.iter().filter(|step| step.result().is_some()).collect();
    let changed =
        |pair: &[&Step]| Some(format!("{} in {}", pair[1].change?, culprit(pair[0], pair[1], pair[1].cause?)));
    let changes: Vec<String> = ran.windows(2).filter_map(changed).collect();
    if changes.is_empty() { "none".into() } else { changes.join(", ") }
}

/// `terraform@1.3.9`, `tls 4.3.0`, or the two with `or` between them.
pub(super) fn culprit(before: &Step, after: &Step, cause: Cause) -> String {
    let mut changed = after.providers.clone();
    changed.retain(|name, version| before.providers.get(name) != Some(version));
    let providers = if changed.is_empty() { "its providers".into() } else { provider_list(&changed) };
    match cause {
        Cause::Release => after.release.to_string(),
        Cause::Provider => providers,
        Cause::Either => format!("{} or {providers}", after.release),
    }
}

/// The stage that was run, in one line.
pub(super) fn stage(reach: &Reach) -> String {
    match (reach.stage, &reach.left_for_plan) {
        (Stage::Plan, _) => "stage: plan".into(),
        (Stage::Validate, Some(mistake)) => format!("stage: validate; a plan would still fail: {mistake}"),
        (Stage::Validate, None) => "stage: validate; no plan was run, since the case has no `stage: plan`".into(),
    }
}
