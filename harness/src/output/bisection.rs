//! A bisection, for a terminal.

use super::escape::one_line;
use super::history::{culprit, stage};
use super::{counted, indented};
use crate::check::record::provider_list;
use crate::check::replay::{Bisection, Trial};

/// One line, for when a version has just been tried.
pub(crate) fn trial(varied: &str, trial: &Trial) -> String {
    let result = match &trial.step.answer {
        Some(answer) => answer.to_string().lines().next().unwrap_or_default().to_owned(),
        None => format!("not run: {}", trial.step.note.as_deref().unwrap_or_default()),
    };
    one_line(&format!("{varied} {}: {result}", trial.version))
}

pub(crate) fn bisection(bisection: &Bisection) -> String {
    let varied = &bisection.varied;
    let tried = format!("tried {} of {}", bisection.tried.len(), counted(bisection.versions, "version"));
    let text = match &bisection.found {
        Some(found) => {
            let mut text = in_full(&found.before) + &in_full(&found.after);
            text += &format!("\n{} in {}", found.change, culprit(&found.before.step, &found.after.step, found.cause));
            text += &match &found.between[..] {
                [] => "\n".into(),
                [only] => format!(", or in {varied} {only}, which cannot run the case\n"),
                [first, .., last] => format!(", or in {varied} {first} to {last}, none of which ran the case\n"),
            };
            let from = &found.after.version;
            text + &match found.changes_again {
                true => format!("{tried}; the result changes again later: go on with --from {from}\n"),
                false => format!("{tried}; the result may have changed more than once\n"),
            }
        }
        None => {
            let ends: String =
                [bisection.ran().next(), bisection.ran().next_back()].into_iter().flatten().map(in_full).collect();
            format!(
                "{ends}\nno change found: both ends say the same\n{tried}; the result may have changed and changed back\n"
            )
        }
    };
    let text = text + &stage(&bisection.reach);
    text.lines().map(|line| one_line(line).trim_end().to_owned() + "\n").collect()
}

fn in_full(Trial { step, .. }: &Trial) -> String {
    let answer: String = step.answer.iter().map(ToString::to_string).collect();
    format!("{}  {}\n{}", step.release, provider_list(&step.providers), indented(&answer, 4))
}
