//! The status of a report: what an engine says of the repaired configuration, against what the report says.

use std::collections::{BTreeMap, BTreeSet};

use tfcase_validator::internal::Node;

use super::extract::{Candidate, ReportedError};
use super::repair::{Draft, IndexedFile, IndexedFiles, UNKNOWN, is_undeclared, unchecked_provider};
use super::similarity::{Evidence, Similarity, similarity};
use super::text::{bare_code, kind_of, pattern};
use super::wording::{self, is_structural};
use crate::corpus::case::Status;
use crate::engine::Diagnostic;

#[derive(Clone, Debug)]
pub(super) struct Assessment {
    pub status: Status,
    /// Why, in one sentence.
    pub reason: String,
    /// The reported error that the status is about.
    pub reported: Option<ReportedError>,
    /// The diagnostic that the case is about.
    pub target: Option<Diagnostic>,
}

impl Assessment {
    pub(super) fn is_confirmed(&self) -> bool {
        matches!(self.status, Status::Reproduces | Status::Reworded)
    }
}

pub(super) fn judge(candidate: &Candidate, draft: &Draft, diagnostics: &[Diagnostic], is_builtin: bool) -> Assessment {
    let indexed_files = draft.indexed_files();
    let judge = Judge { candidate, draft, indexed_files: &indexed_files };
    let mut doubted = None;
    for reported in &candidate.errors {
        let mut alike: Vec<_> = diagnostics
            .iter()
            .filter_map(|diagnostic| Some((similarity(reported, diagnostic, &indexed_files)?, diagnostic)))
            .collect();
        alike.sort_by_key(|(similarity, diagnostic)| (diagnostic.severity, std::cmp::Reverse(*similarity)));
        let Some(&(similarity, target)) = alike.first() else { continue };
        let assessment = |status, reason| Assessment {
            status,
            reason,
            reported: Some(reported.clone()),
            target: Some(target.clone()),
        };
        match judge.doubt(reported, target, similarity) {
            Some(doubt) => drop(doubted.get_or_insert(assessment(Status::Unconfirmed, doubt))),
            None if !target.is_error() && !reported.is_warning && diagnostics.iter().any(is_nearest_schema) => {
                let reason = "the error appears, but against the schema of a related provider; try --engine";
                doubted.get_or_insert(assessment(Status::Unconfirmed, reason.to_owned()));
            }
            None if !target.is_error() && !reported.is_warning => {
                let reason = "`validate` accepts it; the validator warns of the same mistake, which fails later";
                doubted.get_or_insert(assessment(Status::NotReproduced, reason.to_owned()));
            }
            None if similarity.same_words => {
                return assessment(Status::Reproduces, "the reported error appears".to_owned());
            }
            None => {
                return assessment(Status::Reworded, format!("the same mistake is now called \"{}\"", target.summary));
            }
        }
    }
    let is_valid = !diagnostics.iter().any(Diagnostic::is_error);
    doubted
        .filter(|assessment| is_valid || assessment.status != Status::NotReproduced)
        .unwrap_or_else(|| judge.without_match(diagnostics, is_builtin))
}

fn is_nearest_schema(diagnostic: &Diagnostic) -> bool {
    diagnostic.code.as_deref() == Some("nearest-schema")
}

struct Judge<'a> {
    candidate: &'a Candidate,
    draft: &'a Draft,
    indexed_files: &'a IndexedFiles,
}

impl Judge<'_> {
    /// Why a diagnostic that looks like the reported one may be the work of our own repairs.
    fn doubt(&self, reported: &ReportedError, diagnostic: &Diagnostic, similarity: Similarity) -> Option<String> {
        let (indexed, offset) = self.indexed_files.place(diagnostic)?;
        let chain = Node::items_around(&indexed.items, offset);
        let line = diagnostic.line_text.as_deref().unwrap_or_default();
        let is_stub = |address: &str| self.draft.stubbed.contains(&(indexed.folder().to_owned(), address.to_owned()));
        let called = chain.first().filter(|top| top.is("module") && diagnostic.summary == "Unsupported argument");
        let read =
            pattern!(r"\bmodule\.[\w-]+").find_iter(line).filter(|_| diagnostic.summary == "Unsupported attribute");
        let mut modules =
            called.map(|top| format!("module.{}", top.label(0))).into_iter().chain(read.map(|m| m.as_str().to_owned()));
        if let Some(module) = modules.find(|module| is_stub(module)) {
            return Some(format!("the error appears, but against a stub: the report does not show `{module}`"));
        }
        let missing = diagnostic.subject.as_ref().and_then(|subject| subject.name.rsplit('.').next());
        let is_absence = is_undeclared(diagnostic)
            || diagnostic.summary.starts_with("Missing required")
            || diagnostic.summary.starts_with("Insufficient ");
        if is_absence && missing.is_some_and(|name| self.draft.removed.contains(name)) {
            return Some("the error appears only once other mistakes are removed".to_owned());
        }
        if is_absence
            && !self.candidate.is_whole
            && reported.subject.is_none()
            && (similarity.evidence == Evidence::Headline || !is_undeclared(diagnostic))
            && !diagnostic.summary.starts_with("Insufficient ")
        {
            return Some("the report does not say what is missing, and any fragment lacks something".to_owned());
        }
        let is_guessed = self.candidate.guessed.iter().any(|guessed| bare_code(guessed) == bare_code(line));
        if is_guessed && matches!(diagnostic.summary.as_str(), "Unsupported argument" | "Unsupported block type") {
            return Some(
                "the error appears, but the report does not show in which nested block the line stands".to_owned(),
            );
        }
        if line.contains("REDACTED") && !is_structural(&diagnostic.summary) && !diagnostic.summary.contains("type") {
            return Some("the error appears, but on a value that was redacted".to_owned());
        }
        // An unknown value raises no error. What we made up is that there is a reference, or how a resource repeats.
        let is_made_up = line.contains(UNKNOWN)
            || diagnostic.summary.contains("instance key") && self.stub_behind(indexed, line).is_some();
        (is_made_up && similarity.evidence == Evidence::Headline && !is_structural(&diagnostic.summary))
            .then(|| "an error with that headline appears, but it may come from a stub".to_owned())
    }

    fn without_match(&self, diagnostics: &[Diagnostic], is_builtin: bool) -> Assessment {
        let reported = self.candidate.errors.first();
        let is_theirs = |diagnostic: &&Diagnostic| {
            diagnostic.is_error() && !self.indexed_files.place(diagnostic).is_some_and(|(indexed, _)| indexed.is_ours())
        };
        let errors = || diagnostics.iter().filter(is_theirs);
        // These share the parser's headline "Invalid expression", but hide nothing else in their file.
        let is_parsed = |diagnostic: &Diagnostic| {
            matches!(diagnostic.code.as_deref(), Some("static-reference-required" | "dynamic-iterator"))
        };
        let slip = errors().find(|diagnostic| wording::is_syntax(&diagnostic.summary) && !is_parsed(diagnostic));
        let on_the_line = errors().find(|diagnostic| {
            reported.zip(diagnostic.line_text.as_ref()).is_some_and(|(error, line)| error.quotes(line))
        });
        let mut target = slip.or(on_the_line).or(errors().next());
        let (status, reason) = match (reported, target) {
            (None, _) => (Status::Unconfirmed, "the report quotes no error to compare with".to_owned()),
            (Some(error), _) if slip.is_none() && let Some(obstacle) = self.obstacle(error, diagnostics, is_builtin) => {
                // Reducing to another error would throw the reported mistake away.
                target = on_the_line;
                (Status::Unconfirmed, obstacle)
            }
            (_, Some(other)) => (Status::Different, format!("the configuration fails, but with \"{}\"", other.summary)),
            _ if diagnostics.iter().any(Diagnostic::is_error) => (Status::Unconfirmed, "the stubs could not be made valid".to_owned()),
            _ => (
                Status::NotReproduced,
                "the configuration is valid now: the bug is fixed, or shows only in another command, such as plan; tfcase cannot tell which"
                    .to_owned(),
            ),
        };
        Assessment { status, reason, reported: reported.cloned(), target: target.cloned() }
    }

    /// Why the absence of the reported error proves nothing.
    fn obstacle(&self, error: &ReportedError, diagnostics: &[Diagnostic], is_builtin: bool) -> Option<String> {
        let blamed = self.blamed(error);
        if blamed.is_empty() {
            let place =
                error.block.as_ref().map_or_else(|| "a line".to_owned(), |block| format!("a part of `{block}`"));
            return Some(format!("the error is in {place} that the report does not show"));
        }
        if is_builtin && wording::is_providers(&format!("{} {}", error.summary, error.detail)) {
            return Some(
                "the error comes from the provider's own code, which no schema describes; try --engine".to_owned(),
            );
        }
        for provider in diagnostics.iter().filter_map(unchecked_provider) {
            let marks = [format!("{provider}_"), format!("\"{provider}\""), format!("provider::{provider}::")];
            if blamed
                .iter()
                .any(|(_, top, text)| marks.iter().any(|mark| top.header().contains(mark) || text.contains(mark)))
            {
                return Some(format!("there is no schema of the provider `{provider}`; try --engine"));
            }
        }
        if let Some(fragment) =
            self.candidate.left_out.first().filter(|_| error.quoted.is_empty() && error.subject.is_none())
        {
            return Some(format!("the error may be about `{fragment}`, whose block the report does not show"));
        }
        let is_about_values = !error.headlines().any(is_structural);
        let stub = blamed.iter().find_map(|(indexed, top, text)| {
            let call = (indexed.folder().to_owned(), format!("module.{}", top.label(0)));
            let is_stub_call = top.is("module") && self.draft.stubbed.contains(&call);
            is_stub_call.then_some(call.1).or_else(|| self.stub_behind(indexed, text).filter(|_| is_about_values))
        })?;
        let what = if stub == UNKNOWN { "a value or a file that".to_owned() } else { format!("`{stub}`, which") };
        Some(format!("the error may depend on {what} the report does not show"))
    }

    /// The code that an error is about, as closely as it says: its lines, else its block, else everything.
    fn blamed(&self, error: &ReportedError) -> Vec<(&IndexedFile, &Node, &str)> {
        let theirs = || self.indexed_files.blocks().filter(|(indexed, _)| !indexed.is_ours());
        let is_in_block =
            |top: &Node| error.block.as_ref().is_none_or(|block| kind_of(block) == kind_of(&top.header()));
        let blocks = || theirs().filter(|(_, top)| is_in_block(top));
        let mut found = Vec::new();
        for (indexed, top) in blocks().filter(|(indexed, top)| error.is_quoted_in(indexed.text_of(top))) {
            let mut item = top;
            while let Some(inner) = item.items().iter().find(|inner| error.is_quoted_in(indexed.text_of(inner))) {
                item = inner;
            }
            found.push((indexed, top, indexed.text_of(item)));
        }
        if found.is_empty() {
            // A repair or the reporter may have changed the line; its first name must at least be there.
            let first = error.quoted.first().and_then(|line| pattern!(r"[\w-]+").find(line)).map(|name| name.as_str());
            let name =
                first.or(error.subject.as_deref().filter(|_| !error.headlines().any(|h| h.starts_with("Missing"))));
            let is_elsewhere = error.file.as_ref().is_some_and(|file| file.contains(".terraform/"));
            let has_name = |text: &str| !is_elsewhere && name.is_none_or(|name| super::text::names(text, name));
            found.extend(
                blocks().map(|(indexed, top)| (indexed, top, indexed.text_of(top))).filter(|(.., text)| has_name(text)),
            );
        }
        found
    }

    /// A stub that some code refers to, directly or through locals.
    fn stub_behind(&self, indexed: &IndexedFile, text: &str) -> Option<String> {
        let folder = indexed.folder();
        let mut locals: Option<BTreeMap<String, &str>> = None;
        let (mut waiting, mut seen) = (vec![text], BTreeSet::new());
        while let Some(text) = waiting.pop() {
            for found in pattern!(r"\b((?:data\.)?[a-z]\w*\.[\w-]+)(?:\.[\w-]+)?").captures_iter(text) {
                let mut addresses =
                    [&found[1], &found[0]].into_iter().map(|address| (folder.to_owned(), address.to_owned()));
                if let Some((_, address)) = addresses.find(|address| self.draft.stubbed.contains(address)) {
                    return Some(address);
                }
                if found[1].starts_with("local.") && seen.insert(found[1].to_owned()) {
                    waiting.extend(locals.get_or_insert_with(|| self.locals(folder)).get(&found[1]));
                }
            }
        }
        None
    }

    fn locals(&self, folder: &str) -> BTreeMap<String, &str> {
        let blocks =
            self.indexed_files.blocks().filter(|(indexed, block)| indexed.folder() == folder && block.is("locals"));
        blocks
            .flat_map(|(indexed, block)| {
                block.items().iter().map(|item| (format!("local.{}", item.name()), indexed.text_of(item)))
            })
            .collect()
    }
}
