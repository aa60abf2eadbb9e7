//! A case's history, for a terminal.

use super::escape::one_line;
use super::indented;
use crate::check::record::{Answer, Change, provider_list};
use crate::check::replay::{History, Step};
use crate::corpus::case::Stage;

pub(crate) fn history(history: &History) -> String {
    let width = |of: &dyn Fn(&Step) -> String| history.releases.iter().map(|step| of(step).len()).max().unwrap_or(0);
    let (names, providers) = (width(&|step| step.release.to_string()), width(&|step| provider_list(&step.providers)));
    let stage = match history.stage {
        Stage::Validate => "stage: validate. No plan was run; `stage: plan` in the case asks for one",
        Stage::Plan => "stage: plan",
    };
    let mut lines = vec![format!("{}: {}", history.case, history.title), stage.into(), String::new()];
    for step in &history.releases {
        let (label, shown) = match (&step.answer, step.change) {
            (None, _) => (format!("not run: {}", step.note.as_deref().unwrap_or_default()), None),
            (Some(Answer::Skipped(why)), _) => (format!("skipped: {why}"), None),
            (_, Some(Change::Same)) => ("same".into(), None),
            (Some(answer), change) => {
                (change.map(|change| change.to_string().to_uppercase()).unwrap_or_default(), Some(answer))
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
    let changed = |step: &Step| {
        step.change.filter(|change| *change != Change::Same).map(|change| format!("{change} in {}", step.release))
    };
    let changes: Vec<String> = history.releases.iter().filter_map(changed).collect();
    let recorded = history.releases.iter().filter(|step| step.recorded).count();
    let run = history.releases.iter().filter(|step| !step.recorded && step.answer.is_some()).count();
    let changes = if changes.is_empty() { "none".into() } else { changes.join(", ") };
    lines.extend([
        String::new(),
        format!("changes: {changes} (at {}; {recorded} from the record, {run} run now)", history.stage),
    ]);
    lines.iter().map(|line| one_line(line).trim_end().to_owned() + "\n").collect()
}
