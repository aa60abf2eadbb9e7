//! Reduces a case: decides what to keep, and puts the result into the file's text without touching the rest.

use std::collections::{BTreeMap, HashSet};

use super::draft::Draft;
use super::goal::{Goal, Watch, verdict};
use super::plan_values::PlanValues;
use super::yaml_edit::Document;
use super::{ReduceError, Size, shrink};
use crate::check::compare;
use crate::corpus::LoadedCase;
use crate::corpus::case::{Case, Expectation, Input, MAIN_FILE};
use crate::engine::{Diagnostic, Engine};

/// A case after reduction.
pub(crate) struct Reduced {
    /// The whole case file.
    pub text: String,
    pub size: Size,
    /// The diagnostics that were kept, as the last engine that gave each did at the start.
    pub kept: Vec<Diagnostic>,
}

/// Shrinks a case so that each engine keeps its verdict. The first engine is the one that `expect` is checked on.
pub(crate) fn reduce_case(
    loaded: &LoadedCase,
    engines: &[&dyn Engine],
    progress: &dyn Fn(Size),
) -> Result<Reduced, ReduceError> {
    let (mut watches, mut entries) = (Vec::new(), Vec::new());
    for (index, &engine) in engines.iter().enumerate() {
        let diagnostics = verdict(engine, &loaded.input)?;
        let mut keep = expected(&loaded.case.expect, &diagnostics);
        if loaded.case.expect.is_empty() && index + 1 == engines.len() {
            let any_error = diagnostics.iter().any(Diagnostic::is_error);
            keep = diagnostics
                .iter()
                .filter(|diagnostic| diagnostic.is_error() == any_error)
                .map(|diagnostic| (diagnostic.clone(), None))
                .collect();
            if keep.is_empty() {
                return Err(ReduceError::NothingToKeep(engine.name().into()));
            }
        }
        entries.extend(keep.iter().map(|(_, entry)| *entry));
        // The line is the one field that may change.
        let unplaced =
            |entry: usize| Expectation { line: None, ..for_engine(&loaded.case.expect[entry], &diagnostics) };
        let keep = keep.into_iter().map(|(diagnostic, entry)| (diagnostic, entry.map(unplaced))).collect();
        watches.push(Watch { engine, keep, diagnostics, diagnostics_of_fixed: diagnostics_of_fixed(loaded, engine)? });
    }
    if let Some(unmet) = (0..loaded.case.expect.len()).find(|&entry| !entries.contains(&Some(entry))) {
        let advice = match loaded.case.known_gap.is_some() && engines.len() == 1 {
            true => "the case is a known gap, so give the release that meets it with --engine",
            false => "mend the entry, which `tfcase run` shows, or remove it",
        };
        return Err(ReduceError::Unmet { number: unmet + 1, advice });
    }
    // The last engine's word for each entry; without entries, all that it says.
    let mut seen = HashSet::new();
    let kept: Vec<_> = watches.iter().flat_map(|watch| &watch.keep).zip(&entries).collect();
    let kept = kept.into_iter().rev().filter(|(_, entry)| entry.is_none_or(|entry| seen.insert(entry)));
    let mut kept: Vec<Diagnostic> = kept.map(|((diagnostic, _), _)| diagnostic.clone()).collect();
    kept.reverse();
    let values = PlanValues::of(&loaded.case.vars, &[&loaded.input, &loaded.input.overlaid(&loaded.case.fixed)]);
    let goal = Goal { input: &loaded.input, fixed: &loaded.case.fixed, values, watches };
    let draft = shrink(&goal, progress);
    let (Input { given, .. }, _, vars) = goal.inputs(&draft);
    let text = rewrite(&loaded.text, &loaded.case, &Case { vars, given, ..reduced(loaded, &draft, &entries) })?;
    Ok(Reduced { text, size: Size::of(&draft.files), kept })
}

/// An entry as an engine can meet it: real releases have no codes.
fn for_engine(entry: &Expectation, diagnostics: &[Diagnostic]) -> Expectation {
    let Some(code) = entry.code.as_deref().filter(|_| diagnostics.iter().all(|diagnostic| diagnostic.code.is_none()))
    else {
        return entry.clone();
    };
    let headline = tfcase_validator::Code::named(code).map(|code| code.headline().to_owned());
    Expectation { code: None, summary: entry.summary.clone().or(headline), ..entry.clone() }
}

/// The diagnostics that `expect` asks for, each with the index of its entry.
fn expected(expect: &[Expectation], diagnostics: &[Diagnostic]) -> Vec<(Diagnostic, Option<usize>)> {
    let expect: Vec<Expectation> = expect.iter().map(|entry| for_engine(entry, diagnostics)).collect();
    let paired = compare::pairs(&expect, diagnostics).into_iter().zip(diagnostics);
    paired.filter(|(entry, _)| entry.is_some()).map(|(entry, diagnostic)| (diagnostic.clone(), entry)).collect()
}

fn diagnostics_of_fixed(loaded: &LoadedCase, engine: &dyn Engine) -> Result<Vec<Diagnostic>, ReduceError> {
    if loaded.case.fixed.is_empty() {
        return Ok(Vec::new());
    }
    let diagnostics = verdict(engine, &loaded.input.overlaid(&loaded.case.fixed))?;
    match diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
        Some(error) => Err(ReduceError::FixedIsInvalid { engine: engine.name().into(), error: error.to_string() }),
        None => Ok(diagnostics),
    }
}

/// The case that the file should now hold. `entries` names the entry of `expect` behind each of the draft's marks.
fn reduced(loaded: &LoadedCase, draft: &Draft, entries: &[Option<usize>]) -> Case {
    let mut case = Case { files: draft.files.clone(), ..loaded.case.clone() };
    case.config = case.config.and_then(|_| case.files.remove(MAIN_FILE));
    if let Some(fixed) = &draft.fixed {
        let changed = fixed.iter().filter(|(path, text)| draft.files.get(*path) != Some(text));
        let before =
            draft.files.keys().chain(loaded.input.included.keys().filter(|path| case.fixed.contains_key(*path)));
        let removed: BTreeMap<_, _> =
            before.filter(|path| !fixed.contains_key(*path)).map(|path| (path.clone(), None)).collect();
        case.fixed = changed.map(|(path, text)| (path.clone(), Some(text.clone()))).chain(removed).collect();
    }
    // In reverse, so that the first engine's line wins.
    for (entry, mark) in entries.iter().zip(&draft.marks).rev() {
        if let (Some(entry), Some(mark)) = (entry, mark) {
            case.expect[*entry].line = case.expect[*entry].line.and(mark.line(&draft.files));
        }
    }
    case
}

/// The text of `old`, edited to hold `new`: file by file if that works, and otherwise section by section.
fn rewrite(text: &str, old: &Case, new: &Case) -> Result<String, ReduceError> {
    let as_overlay = |case: &Case| case.files.iter().map(|(path, text)| (path.clone(), Some(text.clone()))).collect();
    let sections = [("files", as_overlay(old), as_overlay(new)), ("fixed", old.fixed.clone(), new.fixed.clone())];
    let attempt = |by_file: bool| {
        let mut document = Document::new(text);
        for (key, old, new) in sections.iter().filter(|(_, old, new)| old != new) {
            match by_file && !old.is_empty() && !new.is_empty() {
                true => document.update_files(key, old, new)?,
                false => document.set_files(key, new)?,
            }
        }
        document.drop_values("vars", &old.vars, &new.vars, by_file)?;
        document.drop_values("given", &old.given, &new.given, by_file)?;
        if old.config != new.config {
            document.set_text("config", new.config.as_deref())?;
        }
        let lines = new.expect.iter().enumerate().filter_map(|(index, entry)| Some((index, entry.line?)));
        document.set_expected_lines(lines)?;
        Some(document.into_text()).filter(|text| Case::parse(text).is_ok_and(|read| read == *new))
    };
    attempt(true).or_else(|| attempt(false)).ok_or(ReduceError::Layout)
}
