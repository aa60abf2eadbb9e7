//! Holds a real release to a case's `expect`, which is written in the built-in validator's terms.

use tfcase_validator::Code;

use super::Answer;
use super::answer::shortened;
use crate::check::compare;
use crate::corpus::LoadedCase;
use crate::corpus::case::Expectation;
use crate::engine::Diagnostic;

/// What two headlines must share to name the same mistake: after a colon come particulars, as in `Cycle: a, b`.
pub(super) fn gist(summary: &str) -> &str {
    summary.split(": ").next().unwrap_or(summary)
}

/// Whether a release gave the errors that the case expects, and no others.
///
/// A code stands for the headline that the built-in validator (`ours`) gave it. Warnings need not be the same,
/// and `message` counts only where it quotes the configuration, since the rest of a detail is each engine's own.
pub(crate) fn is_met(loaded: &LoadedCase, theirs: &[Diagnostic], ours: &[Diagnostic]) -> bool {
    let quoted =
        |text: &String| loaded.input.all_files().any(|(_, bytes)| String::from_utf8_lossy(bytes).contains(text));
    let keeps = |text: &String| loaded.case.known_gap.is_some() || quoted(text);
    let expect =
        loaded.case.expect.iter().map(|it| Expectation { message: it.message.clone().filter(keeps), ..it.clone() });
    meets(loaded, &expect.collect::<Vec<_>>(), theirs.to_vec(), ours)
}

/// The same for a recorded answer, which has no details to find a `message` in.
pub(super) fn is_met_on_record(loaded: &LoadedCase, theirs: &Answer, ours: &[Diagnostic]) -> bool {
    let expect = loaded.case.expect.iter();
    let expect =
        expect.map(|it| Expectation { message: None, summary: it.summary.as_deref().map(shortened), ..it.clone() });
    let theirs = theirs.headlines().iter().map(|headline| Diagnostic {
        line_text: headline.file.as_ref().zip(headline.line).and_then(|(file, line)| loaded.input.line(file, line)),
        file: headline.file.clone(),
        line: headline.line,
        severity: headline.severity,
        summary: headline.summary.clone(),
        ..Diagnostic::default()
    });
    meets(loaded, &expect.collect::<Vec<_>>(), theirs.collect(), ours)
}

fn meets(loaded: &LoadedCase, expect: &[Expectation], mut theirs: Vec<Diagnostic>, ours: &[Diagnostic]) -> bool {
    for said in &mut theirs {
        let alike = || ours.iter().filter(|our| gist(&our.summary) == gist(&said.summary));
        let twin = alike().find(|our| (&our.file, our.line) == (&said.file, said.line)).or_else(|| alike().next());
        let mut codes = expect.iter().filter_map(|expected| Code::named(expected.code.as_deref()?));
        let named = codes.find(|code| gist(code.headline()) == gist(&said.summary)).map(|code| code.name().to_owned());
        // A diagnostic that the release places nowhere cannot be in the wrong place.
        if let Some(twin) = twin.filter(|_| said.file.is_none()) {
            (said.file, said.line, said.line_text) = (twin.file.clone(), twin.line, twin.line_text.clone());
        }
        said.code = twin.and_then(|twin| twin.code.clone()).or(named);
    }
    let unmet = compare::unmet(expect, &theirs);
    let our_warning =
        |&index: &usize| ours.iter().any(|our| !our.is_error() && loaded.case.expect[index].mismatch(our).is_none());
    unmet.missing.iter().all(our_warning) && unmet.extra.iter().all(|&index| !theirs[index].is_error())
}
