//! Words a new case: its name, its title and what it expects.

use tfcase_validator::internal::Node;

use super::assessment::Assessment;
use super::extract::Candidate;
use super::repair::IndexedFiles;
use super::text::without_comment;
use crate::corpus::case::{Case, CaseId, Expectation, FileSet, Reported};
use crate::engine::Diagnostic;
use crate::engine::headline::single_spaced;

const AREA: &str = "reported";

pub(super) fn case(
    files: FileSet,
    diagnostics: &[Diagnostic],
    candidate: &Candidate,
    assessment: &Assessment,
    title: &str,
) -> (CaseId, Case) {
    let has_several = files.len() > 1;
    let mut expect: Vec<Expectation> =
        diagnostics.iter().map(|diagnostic| expectation(diagnostic, has_several)).collect();
    let ours = assessment
        .target
        .as_ref()
        .and_then(|target| diagnostics.iter().find(|diagnostic| diagnostic.summary == target.summary));
    // What only provider code refuses is still to be refused, though the validator cannot know it.
    let gap = assessment
        .target
        .as_ref()
        .filter(|target| ours.is_none() && target.address.is_some() && assessment.is_confirmed());
    expect.extend(gap.map(|target| Expectation { summary: Some(target.summary.clone()), ..Expectation::default() }));
    let reported = Reported {
        engine: candidate.versions.engine.clone(),
        providers: (candidate.versions.providers.clone().into_iter())
            .filter(|(name, _)| files.values().any(|text| text.contains(&format!("\"{name}"))))
            .collect(),
        error: assessment.reported.as_ref().map(|error| shortened(&error.summary, 200)),
        status: Some(assessment.status),
    };
    let (name, title) = name_and_title(
        &files,
        ours.or(gap).or(diagnostics.iter().find(|diagnostic| diagnostic.is_error() && assessment.target.is_some())),
        title,
    );
    let mut case = Case {
        title,
        reported: Some(reported),
        expect,
        known_gap: gap.map(|_| "The rule lives in the provider's code, not in its schema".to_owned()),
        ..Case::default()
    };
    case.set_files(files);
    (format!("{AREA}/{name}").parse().expect("a slug is a valid name"), case)
}

fn expectation(diagnostic: &Diagnostic, has_several_files: bool) -> Expectation {
    let near = diagnostic
        .line_text
        .as_deref()
        .map(|line| shortened(without_comment(line).trim_end().trim_end_matches('{'), 80));
    Expectation {
        code: diagnostic.code.clone(),
        file: diagnostic.file.clone().filter(|_| has_several_files),
        near: near.filter(|near| !near.is_empty()),
        ..Expectation::default()
    }
}

/// Made from the diagnostic where there is one: reporters' titles tell of their goal more often than of the mistake.
fn name_and_title(files: &FileSet, target: Option<&Diagnostic>, reports: &str) -> (String, String) {
    let indexed_files = IndexedFiles::of(files);
    let chain = target
        .and_then(|diagnostic| indexed_files.place(diagnostic))
        .map(|(indexed, offset)| Node::items_around(&indexed.items, offset))
        .unwrap_or_default();
    let rank = |block: &&Node| {
        ["resource", "data", "module", "output", "locals"].iter().position(|kind| block.is(kind)).unwrap_or(9)
    };
    let top = chain.first().copied().or_else(|| indexed_files.blocks().map(|(_, block)| block).min_by_key(rank));
    let (word, place) = match top {
        Some(top) if ["resource", "data", "ephemeral"].contains(&top.name()) => {
            (top.label(0), format!("`{}`", top.label(0)))
        }
        Some(top) if top.is("provider") => (top.label(0), format!("the `{}` provider", top.label(0))),
        Some(top) if top.is("module") => ("module", "a module call".to_owned()),
        Some(top) if top.is("locals") => ("local", "`locals`".to_owned()),
        Some(top) if top.is("output") => ("output", "an output".to_owned()),
        Some(top) if top.is("variable") => ("variable", "a variable".to_owned()),
        Some(top) if top.is_block() => (top.name(), format!("the `{}` block", top.name())),
        _ => ("", "the configuration".to_owned()),
    };
    let Some(diagnostic) = target else {
        let title = if reports.trim().is_empty() { format!("No error in {place}") } else { shortened(reports, 120) };
        return (slug(&title), title);
    };
    let inner = chain.iter().skip(1).rev().find(|item| !item.name().is_empty() && !item.is("content"));
    let dynamic = chain.iter().rev().nth(1).filter(|block| block.is("dynamic"));
    let inner = dynamic.filter(|_| inner.is_some_and(|item| item.name() == "for_each")).or(inner);
    let inner = inner.filter(|_| !matches!(word, "local" | "output"));
    let missing =
        diagnostic.subject.as_ref().filter(|_| diagnostic.code.as_deref() == Some("missing-required-argument"));
    let subject = match (missing, inner) {
        (Some(argument), _) => Some(argument.name.clone()),
        (_, Some(item)) if item.is("dynamic") => Some(format!("dynamic \"{}\"", item.label(0))),
        (_, item) => item.map(|item| item.name().to_owned()),
    };
    let headline = shortened(&diagnostic.summary, 60);
    let title = match &subject {
        Some(subject) => format!("{headline} at `{subject}` in {place}"),
        None if word.is_empty() => headline.clone(),
        None => format!("{headline} in {place}"),
    };
    let subject = subject.unwrap_or_default().replace("dynamic ", "");
    (slug(&format!("{} {word} {subject}", diagnostic.code.as_deref().unwrap_or(&headline))), title)
}

/// Single-spaced, and cut after this many characters.
fn shortened(text: &str, most: usize) -> String {
    single_spaced(text).chars().take(most).collect::<String>().trim_end().to_owned()
}

fn slug(text: &str) -> String {
    let mut slug = String::new();
    for word in text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        if slug.len() + word.len() >= 72 {
            break;
        }
        slug.extend([if slug.is_empty() { "" } else { "-" }, &word.to_ascii_lowercase()]);
    }
    if slug.is_empty() { "case".to_owned() } else { slug }
}
