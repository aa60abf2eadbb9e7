//! A reply to a bug report, in Markdown: what `add` or `history` found, for a comment on the issue.

use tfcase_validator::printable;

use super::escape::markdown_code as code;
use super::history::{changes, stage};
use crate::author::import::Imported;
use crate::check::record::{Answer, provider_list};
use crate::check::replay::History;
use crate::corpus::LoadedCase;
use crate::corpus::case::{Case, Status};

pub(crate) fn reply(imported: &Imported) -> String {
    let Imported { case, status, reason, runs, diagnostics, remedy, fixed_in, .. } = imported;
    let verdict = match status {
        Status::Reproduces => "This reproduces".to_owned(),
        Status::Reworded => "This reproduces, under another message".to_owned(),
        Status::Fixed => {
            format!("This is fixed{}", fixed_in.as_ref().map(|it| format!(" in {}", code(it))).unwrap_or_default())
        }
        Status::Different => "This fails with another error".to_owned(),
        Status::NotReproduced => "This does not reproduce".to_owned(),
        Status::Unconfirmed => "This could not be confirmed".to_owned(),
    };
    let mut rows = Vec::new();
    if let Some(reported) = &case.reported {
        let providers = reported.providers.iter().map(|(name, version)| format!("{name} {version}"));
        let versions: Vec<String> = reported.engine.iter().cloned().chain(providers).collect();
        let versions = if versions.is_empty() { String::new() } else { format!(" ({})", versions.join(", ")) };
        rows.extend(reported.error.as_ref().map(|error| (format!("the report{versions}"), error.clone())));
    }
    rows.extend(runs.iter().rev().map(|run| (run.release.clone(), run.answer.to_string())));
    if runs.is_empty() {
        rows.push(("tfcase's own validator".to_owned(), Answer::from(&diagnostics[..]).to_string()));
    }
    let head = format!("**{verdict}** (`{status}`, at `{}`): {}\n", case.stage, code(reason));
    [head, configuration(case), table(&rows), remedies(case, remedy.as_deref())].concat()
}

pub(crate) fn history_reply(history: &History, loaded: &LoadedCase) -> String {
    let row = |step: &crate::check::replay::Step| {
        let providers = provider_list(&step.providers);
        let release = format!("{}{}{providers}", step.release, if providers.is_empty() { "" } else { " with " });
        let not_run = || format!("not run: {}", step.note.as_deref().unwrap_or_default());
        (release, step.answer.as_ref().map_or_else(not_run, ToString::to_string))
    };
    let rows: Vec<_> = history.releases.iter().map(row).collect();
    let head = format!(
        "{}\n\n**Changes:** {} ({})\n",
        code(&history.title),
        code(&changes(history)),
        code(&stage(&history.reach))
    );
    [head, configuration(&loaded.case), table(&rows), remedies(&loaded.case, None)].concat()
}

fn configuration(case: &Case) -> String {
    let included =
        case.include.iter().map(|(place, path)| format!("\n{} is the repository's {}.\n", code(place), code(path)));
    let values = crate::corpus::case::write::values("vars", &case.vars)
        + &crate::corpus::case::write::values("given", &case.given);
    let files = case.own_files().into_iter().map(|(path, text)| file(&path, &text));
    let values = (!values.is_empty()).then(|| format!("\n{}", fenced("yaml", &values)));
    format!("\n### Configuration\n{}", files.chain(included).chain(values).collect::<String>())
}

fn table(rows: &[(String, String)]) -> String {
    let cell = |text: &str| text.lines().map(|line| code(line).replace('|', "\\|")).collect::<Vec<_>>().join("<br>");
    let rows = rows.iter().map(|(version, result)| format!("| {} | {} |\n", cell(version), cell(result)));
    format!("\n### Versions\n\n| version | result |\n| --- | --- |\n{}", rows.collect::<String>())
}

fn remedies(case: &Case, help: Option<&str>) -> String {
    let changed = |(path, text): (&String, &Option<String>)| match text {
        Some(text) => file(path, text),
        None => format!("\nRemove {}.\n", code(path)),
    };
    let help = help.filter(|_| case.fixed.is_empty()).map(|help| format!("\n{}", fenced("text", help)));
    let text: String = help.into_iter().chain(case.fixed.iter().map(changed)).collect();
    if text.is_empty() { text } else { format!("\n### Remedy\n{text}") }
}

fn file(path: &str, text: &str) -> String {
    let is_hcl = [".tf", ".tfvars", ".hcl"].iter().any(|ending| path.ends_with(ending));
    format!("\n{}\n\n{}", code(path), fenced(if is_hcl { "hcl" } else { "text" }, text))
}

/// The fence is longer than any run of backticks in the text, so nothing in that can close it.
fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", printable(text.trim_end()))
}
