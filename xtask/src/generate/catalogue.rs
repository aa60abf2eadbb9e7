//! `docs/cases.md`: every case by area, with what the records of real releases say of it today.

use std::collections::{BTreeMap, BTreeSet};

use tfcase::internal::{Answer, Case, Corpus, Entries, Product, Recorded, ReleaseId, Stage, would_fail_at_plan};

/// Marks a case whose recorded result is a fault of Terraform's. No record can tell that from a rule.
const BUG_TAG: &str = "bug";

const LEGEND: &str = "\
A state is read from the case's record, `expected/<id>.engines.yaml`, by the newest Terraform release in it. A release
named here is the first *recorded* one with that verdict, so the change came in it or after the recorded one before it.
Older releases run with older providers; `tfcase history ID` shows each result.

| state | meaning |
| --- | --- |
| still present | The result is a fault of Terraform's: a crash, or a case with the tag `bug` |
| fixed in | Accepted, where the release before crashed, gave the reported error, or refused it and is no older than the report |
| by design | Refused, and meant to be |
| valid | Accepted. With `since`, earlier releases refuse it, often for want of its syntax |
| not recorded | No release has given a verdict, as for a case with its own schema |

A state is that of `validate` unless it says \"at plan\". A case whose plan would still fail is never called fixed.
*known gap* marks a rule that the built-in validator lacks.
";

#[derive(Debug, PartialEq, Eq)]
enum State<'a> {
    NotRecorded,
    StillPresent,
    FixedIn(&'a ReleaseId),
    /// These two name the release from which the verdict has held, unless it always has.
    ByDesign(Option<&'a ReleaseId>),
    Valid(Option<&'a ReleaseId>),
}

impl<'a> State<'a> {
    fn of(case: &Case, results: &'a Entries) -> Self {
        let answers = answers_of(Product::Terraform, results);
        let Some((_, newest)) = answers.last() else { return Self::NotRecorded };
        let before = answers.iter().rposition(|(_, answer)| answer.accepts() != newest.accepts());
        let since = before.map(|at| answers[at + 1].0);
        match newest.accepts() {
            _ if case.tags.iter().any(|tag| tag == BUG_TAG) => Self::StillPresent,
            None => Self::StillPresent,
            Some(false) => Self::ByDesign(since),
            Some(true) => match before.zip(since) {
                Some((at, since)) if shows_the_report(case, answers[at]) => Self::FixedIn(since),
                _ => Self::Valid(since),
            },
        }
    }

    fn name(&self) -> &'static str {
        match self {
            Self::NotRecorded => "not recorded",
            Self::StillPresent => "still present",
            Self::FixedIn(_) => "fixed",
            Self::ByDesign(_) => "by design",
            Self::Valid(_) => "valid",
        }
    }

    fn in_full(&self) -> String {
        match self {
            Self::FixedIn(release) => format!("fixed in {}", release.version),
            Self::ByDesign(Some(release)) => format!("by design, since {}", release.version),
            Self::Valid(Some(release)) => format!("valid since {}", release.version),
            _ => self.name().into(),
        }
    }
}

/// From the oldest release to the newest, without those that could not run the case or were given other providers.
fn answers_of(product: Product, results: &Entries) -> Vec<(&ReleaseId, &Answer)> {
    let usual = results.iter().filter(|(id, _)| id.product == product && id.providers.is_empty());
    usual.map(|(id, entry)| (id, &entry.answer)).filter(|(_, answer)| !matches!(answer, Answer::Skipped(_))).collect()
}

/// Whether a failure is the one that was reported, rather than an old release's lack of the syntax.
fn shows_the_report(case: &Case, (release, answer): (&ReleaseId, &Answer)) -> bool {
    let reported = case.reported.clone().unwrap_or_default();
    let engine = reported.engine.and_then(|engine| engine.replace(' ', "@").parse::<ReleaseId>().ok());
    if engine.as_ref().is_some_and(|engine| engine.product != release.product) {
        return false;
    }
    matches!(answer, Answer::Crashed(_))
        || reported.error.is_some_and(|error| answer.errors().any(|said| said.summary.contains(&error)))
        || engine.is_some_and(|engine| engine.version <= release.version)
}

/// What the newest OpenTofu does, where that is not what the newest Terraform does.
fn opentofu_note(results: &Entries) -> Option<String> {
    let (_, terraform) = answers_of(Product::Terraform, results).pop()?;
    let (release, tofu) = answers_of(Product::OpenTofu, results).pop()?;
    let verb = tofu.accepts().map_or("crashes on", |accepts| if accepts { "accepts" } else { "refuses" });
    (tofu.accepts() != terraform.accepts()).then(|| format!("OpenTofu {} {verb} it", release.version))
}

/// The whole page.
pub(crate) fn page(corpus: &Corpus) -> anyhow::Result<String> {
    let mut areas: BTreeMap<String, String> = BTreeMap::new();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    let mut reports = Vec::new();
    let files = corpus.cases()?;
    for file in &files {
        let loaded = corpus.load(file)?;
        let (case, recorded) = (&loaded.case, Recorded::of(corpus, &loaded)?);
        let results = recorded.fresh().map(|record| record.results.clone()).unwrap_or_default();
        let state = match State::of(case, &results) {
            State::FixedIn(release) if would_fail_at_plan(&loaded) => State::Valid(Some(release)),
            state => state,
        };
        let stage = match case.stage {
            Stage::Plan if results.values().any(|entry| entry.mocked) => ", at plan with mocks",
            Stage::Plan => ", at plan",
            Stage::Validate if matches!(state, State::FixedIn(_)) => ", at validate",
            Stage::Validate => "",
        };
        *counts.entry(state.name()).or_default() += 1;
        reports.extend(case.source.clone());
        let notes = [
            Some(state.in_full() + stage),
            opentofu_note(&results),
            case.known_gap.as_ref().map(|_| "*known gap*".into()),
        ];
        let extension = file.path.extension().unwrap_or_default().to_string_lossy();
        areas.entry(file.id.area().to_owned()).or_default().push_str(&format!(
            "| {} | {} | {} | {} |\n",
            link(file.id.name(), &format!("../cases/{}.{extension}", file.id)),
            cell(&case.title),
            notes.into_iter().flatten().collect::<Vec<_>>().join("; "),
            case.source.as_deref().map(report_link).unwrap_or_default(),
        ));
    }
    let counts: Vec<_> = counts.iter().map(|(state, count)| format!("{count} {state}")).collect();
    let mut page = format!(
        "# The cases\n\n<!-- Written by `cargo xtask generate`. -->\n\n{} cases: {}. Of them, {} come from {} public reports.\n\n{LEGEND}",
        files.len(),
        counts.join(", "),
        reports.len(),
        BTreeSet::from_iter(&reports).len(),
    );
    for (area, rows) in areas {
        page += &format!("\n## {}\n\n| case | rule | state | report |\n| --- | --- | --- | --- |\n{rows}", cell(&area));
    }
    Ok(page)
}

/// `terraform#21425` for an issue on GitHub.
fn report_link(url: &str) -> String {
    let issue = url.strip_prefix("https://github.com/").and_then(|path| path.split_once('/')?.1.split_once("/issues/"));
    link(&issue.map_or("report".into(), |(repository, number)| format!("{repository}#{number}")), url)
}

fn link(text: &str, target: &str) -> String {
    let encode = |c: char| if " <>()|\\\r\n".contains(c) { format!("%{:02X}", c as u32) } else { c.into() };
    format!("[{}]({})", cell(text), target.chars().map(encode).collect::<String>())
}

/// Text for a table. Code between single backticks stays code, and all else stays text.
fn cell(text: &str) -> String {
    let has_code = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
    let (mut cell, mut in_code) = (String::new(), false);
    for c in tfcase_validator::printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).chars() {
        if c == '`' && has_code {
            in_code = !in_code;
        } else if c == '|' || (!in_code && "\\`*_[]<>&~$".contains(c)) {
            cell.push('\\');
        }
        cell.push(c);
    }
    cell
}

#[cfg(test)]
mod tests {
    use tfcase::internal::{Diagnostic, Entry, Reported};

    use super::*;

    /// Each answer is an error's headline, or empty for "valid".
    fn state(case: &Case, answers: &[(&str, &str)]) -> String {
        let entry = |&(release, error): &(&str, &str)| {
            let said = (!error.is_empty()).then(|| Diagnostic { summary: error.into(), ..Diagnostic::default() });
            let entry = Entry { providers: Default::default(), mocked: false, answer: Answer::from(said.as_slice()) };
            (format!("terraform@{release}").parse().unwrap(), entry)
        };
        State::of(case, &answers.iter().map(entry).collect()).in_full()
    }

    fn reported(engine: &str, error: &str) -> Case {
        let reported = Reported { engine: Some(engine.into()), error: Some(error.into()), ..Reported::default() };
        Case { reported: Some(reported), ..Case::default() }
    }

    #[test]
    fn only_the_reported_failure_counts_as_fixed() {
        let history = [("0.11.14", "a: should be a list"), ("0.12.31", ""), ("1.15.5", "")];
        assert_eq!(state(&reported("terraform 0.12.0", "should be a list"), &history), "fixed in 0.12.31");
        assert_eq!(state(&reported("terraform 0.10.2", "Other words"), &history), "fixed in 0.12.31");
        assert_eq!(state(&reported("terraform 1.3.0", "Other words"), &history), "valid since 0.12.31");
        assert_eq!(state(&reported("opentofu 1.8.1", "should be a list"), &history), "valid since 0.12.31");
    }

    #[test]
    fn the_last_change_of_verdict_counts() {
        let history = [("0.12.31", "Bad"), ("1.3.9", ""), ("1.9.8", "Bad"), ("1.15.5", "Reworded")];
        assert_eq!(state(&Case::default(), &history), "by design, since 1.9.8");
        assert_eq!(state(&Case { tags: vec![BUG_TAG.into()], ..Case::default() }, &history), "still present");
        assert_eq!(state(&Case::default(), &[]), "not recorded");
    }

    #[test]
    fn markup_in_a_title_stays_text() {
        assert_eq!(cell("`a || b[0]` <b>[x](y)\n*"), r"`a \|\| b[0]` \<b\>\[x\](y) \*");
        assert_eq!(cell("one ` <i>"), r"one \` \<i\>");
    }
}
