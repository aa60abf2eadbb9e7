//! Holds a real release to a case's `expect`, which is written in the built-in validator's terms.

use tfcase_validator::Code;

use super::Answer;
use crate::check::compare;
use crate::corpus::LoadedCase;
use crate::corpus::case::Expectation;
use crate::engine::headline::{for_record, is_same_kind};
use crate::engine::{Builtin, Diagnostic, Engine};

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
    meets(loaded, &expect.collect::<Vec<_>>(), theirs.to_vec(), ours) && lacking_detail(loaded, theirs).is_none()
}

/// The first `release_detail` that no diagnostic of its own holds, of the expected kind and at the expected place.
pub(crate) fn lacking_detail(loaded: &LoadedCase, theirs: &[Diagnostic]) -> Option<String> {
    let pinned = loaded.case.expect.iter().filter(|expected| expected.release_detail.is_some());
    let pinned: Vec<_> = pinned.map(|it| Expectation { message: it.release_detail.clone(), ..it.clone() }).collect();
    let ours = (!pinned.is_empty()).then(|| Builtin::default().run(&loaded.input))?;
    let theirs = in_our_terms(&pinned, theirs.to_vec(), ours.diagnostics().unwrap_or_default());
    pinned[*compare::unmet(&pinned, &theirs).missing.first()?].release_detail.clone()
}

/// The same for a recorded answer, which has no details to find a `message` in.
pub(super) fn is_met_on_record(loaded: &LoadedCase, theirs: &Answer, ours: &[Diagnostic]) -> bool {
    let expect = loaded.case.expect.iter();
    let expect =
        expect.map(|it| Expectation { message: None, summary: it.summary.as_deref().map(for_record), ..it.clone() });
    let theirs = theirs.diagnostics().iter().map(|kept| Diagnostic {
        line_text: kept.file.as_ref().zip(kept.line).and_then(|(file, line)| loaded.input.line(file, line)),
        ..kept.clone()
    });
    meets(loaded, &expect.collect::<Vec<_>>(), theirs.collect(), ours)
}

/// Gives each diagnostic of a release the code of its counterpart.
fn in_our_terms(expect: &[Expectation], mut theirs: Vec<Diagnostic>, ours: &[Diagnostic]) -> Vec<Diagnostic> {
    for diagnostic in &mut theirs {
        let alike = || ours.iter().filter(|our| is_same_kind(&our.summary, &diagnostic.summary));
        let counterpart =
            alike().find(|our| (&our.file, our.line) == (&diagnostic.file, diagnostic.line)).or_else(|| alike().next());
        let mut codes = expect.iter().filter_map(|expected| Code::named(expected.code.as_deref()?));
        let named =
            codes.find(|code| is_same_kind(code.headline(), &diagnostic.summary)).map(|code| code.name().to_owned());
        // A diagnostic that the release places nowhere cannot be in the wrong place.
        if let Some(counterpart) = counterpart.filter(|_| diagnostic.file.is_none()) {
            (diagnostic.file, diagnostic.line, diagnostic.line_text) =
                (counterpart.file.clone(), counterpart.line, counterpart.line_text.clone());
        }
        diagnostic.code = counterpart.and_then(|counterpart| counterpart.code.clone()).or(named);
    }
    theirs
}

fn meets(loaded: &LoadedCase, expect: &[Expectation], theirs: Vec<Diagnostic>, ours: &[Diagnostic]) -> bool {
    let theirs = in_our_terms(expect, theirs, ours);
    let unmet = compare::unmet(expect, &theirs);
    let our_warning =
        |&index: &usize| ours.iter().any(|our| !our.is_error() && loaded.case.expect[index].mismatch(our).is_none());
    unmet.missing.iter().all(our_warning) && unmet.extra.iter().all(|&index| !theirs[index].is_error())
}
