//! The status of a report: what an engine says of the repaired configuration, against what the report says.

use tfcase_validator::internal::{Node, mask};

use super::extract::{Candidate, ReportedError};
use super::repair::{Draft, IndexedFile, IndexedFiles, described, is_undeclared, unchecked_provider};
use super::similarity::{self, Similarity, has_same_words, similarity};
use super::stubs::stubs_behind;
use super::text::{bare_code, kind_of, names, pattern};
use super::wording::{self, is_structural};
use crate::corpus::case::{Stage, Status};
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
    /// The code has a syntax error, which the reporter's cannot have had: their error comes later.
    pub is_pasted_badly: bool,
    /// Whether real releases could tell more.
    pub wants_replay: bool,
    /// The error is of a provider's rule on values that are written out, so a plan would say no more.
    pub is_settled: bool,
}

impl Assessment {
    fn new(
        status: Status,
        reason: impl Into<String>,
        reported: Option<&ReportedError>,
        target: Option<&Diagnostic>,
    ) -> Self {
        let (reason, reported, target) = (reason.into(), reported.cloned(), target.cloned());
        Self { status, reason, reported, target, is_pasted_badly: false, wants_replay: false, is_settled: false }
    }

    /// Whether the case holds the reported error, on some release.
    pub(super) fn is_confirmed(&self) -> bool {
        matches!(self.status, Status::Reproduces | Status::Reworded | Status::Fixed)
    }

    /// Takes a diagnostic for the reported error.
    pub(super) fn confirm(&mut self, target: &Diagnostic) {
        (self.status, self.reason) = match &self.reported {
            Some(reported) if has_same_words(reported, target) => {
                (Status::Reproduces, "the reported error appears".into())
            }
            _ => (Status::Reworded, format!("the same mistake is now called \"{}\"", target.summary)),
        };
        self.target = Some(target.clone());
    }
}

/// What an engine said of a repaired configuration.
pub(super) struct Evidence<'a> {
    pub candidate: &'a Candidate,
    pub draft: &'a Draft,
    pub diagnostics: &'a [Diagnostic],
    pub is_builtin: bool,
}

pub(super) fn judge(evidence: &Evidence) -> Assessment {
    let &Evidence { candidate, draft, diagnostics, is_builtin } = evidence;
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
        let is_weaker = !target.is_error() && !reported.is_warning;
        let doubt = judge.doubt(reported, target, similarity).or_else(|| {
            is_weaker.then(|| match diagnostics.iter().any(is_nearest_schema) {
                true => "the error appears, but against the schema of a related provider".to_owned(),
                false => "the same mistake is found, but as a warning".to_owned(),
            })
        });
        let mut assessment = Assessment::new(Status::Unconfirmed, "", Some(reported), Some(target));
        let Some(doubt) = doubt else {
            assessment.confirm(target);
            return assessment;
        };
        doubted.get_or_insert(Assessment { reason: doubt, wants_replay: is_weaker, ..assessment });
    }
    doubted.unwrap_or_else(|| judge.without_match(diagnostics, is_builtin))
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
        let is_vague = similarity.evidence == similarity::Evidence::Headline;
        if !self.candidate.is_whole
            && pattern!(r"^(?:Module not|Unreadable module|Failed to read mod)").is_match(&diagnostic.summary)
        {
            return Some("the module is missing here too, but so it is from any paste".to_owned());
        }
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
            && reported.rule.is_none()
            && (is_vague || !is_undeclared(diagnostic))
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
        let (top, item) = chain.first().zip(chain.last()).filter(|_| !is_structural(&diagnostic.summary))?;
        // An unknown value raises no error but that of being unknown. What we made up beside it is that there is a
        // reference, and how a resource repeats.
        let decides = |stub: &String| {
            let original = self.draft.original(stub);
            let is_resource = stub == original && pattern!(r"^[a-z0-9]+_\w+\.").is_match(stub);
            described(&self.candidate.errors, original).next().is_none()
                && match original {
                    "count.index" | "each.key" => true,
                    _ if wording::is_about_unknowns(&diagnostic.detail) => !is_resource,
                    _ if diagnostic.summary.contains("instance key") => is_vague,
                    _ => is_vague && line.contains(".stub"),
                }
        };
        let stub = stubs_behind(self.draft, self.indexed_files, (indexed, top, indexed.text_of(item)))
            .into_iter()
            .find(decides)?;
        Some(format!("the error appears, but it may come from {}", self.not_shown(&stub)))
    }

    fn not_shown(&self, stub: &str) -> String {
        match self.draft.original(stub) {
            "var.stub" => "a value or a file that the report does not show".to_owned(),
            address => format!("`{address}`, whose value the report does not show"),
        }
    }

    fn without_match(&self, diagnostics: &[Diagnostic], is_builtin: bool) -> Assessment {
        let reported = self.candidate.errors.first();
        let is_theirs = |diagnostic: &&Diagnostic| {
            let is_on_a_stub = diagnostic.line_text.as_ref().is_some_and(|line| line.contains(".stub"));
            diagnostic.is_error()
                && !is_on_a_stub
                && !self.indexed_files.place(diagnostic).is_some_and(|(indexed, _)| indexed.is_ours())
        };
        let errors = || diagnostics.iter().filter(is_theirs);
        // These share the parser's headline "Invalid expression", but hide nothing else in their file.
        let is_parsed = |diagnostic: &Diagnostic| {
            matches!(diagnostic.code.as_deref(), Some("static-reference-required" | "dynamic-iterator"))
        };
        let slip =
            errors().find(|diagnostic| is_builtin && wording::is_syntax(&diagnostic.summary) && !is_parsed(diagnostic));
        let on_the_line = errors().find(|diagnostic| {
            reported.zip(diagnostic.line_text.as_ref()).is_some_and(|(error, line)| error.quotes(line))
        });
        let target = slip.or(on_the_line).or(errors().next());
        let unconfirmed = |reason: String, target| Assessment::new(Status::Unconfirmed, reason, reported, target);
        let Some(error) = reported else {
            return unconfirmed("the report quotes no error to compare with".into(), target);
        };
        if slip.is_some() && !error.is_syntax() && !self.candidate.is_whole {
            let reason = "the code has a syntax error as it is pasted, which the reporter's cannot have had";
            return Assessment { is_pasted_badly: true, ..unconfirmed(reason.into(), None) };
        }
        // Reducing to another error would throw the reported mistake away.
        if let Some(reason) = self.what_is_not_shown(error).filter(|_| slip.is_none()) {
            return unconfirmed(reason, on_the_line);
        }
        let assessment = match (self.what_is_not_checked(error, diagnostics).filter(|_| is_builtin), target) {
            (Some(reason), _) if slip.is_none() => unconfirmed(reason, on_the_line),
            _ if slip.is_none()
                && let Some(reason) = self.what_is_made_up(error) =>
            {
                unconfirmed(reason, on_the_line)
            }
            (_, Some(other)) => {
                let reason = format!("the configuration fails, but with \"{}\"", other.summary);
                Assessment::new(Status::Different, reason, reported, target)
            }
            _ if diagnostics.iter().any(Diagnostic::is_error) => {
                unconfirmed("the stubs could not be made valid".into(), None)
            }
            _ if self.draft.is_cut => {
                unconfirmed("it is valid only without code that may hold the mistake".into(), None)
            }
            _ if !error.is_terraforms() && error.rule.is_none() && !error.is_crash() => unconfirmed(
                "it is valid, but the error may need a state, or a provider that is configured".into(),
                None,
            ),
            _ => {
                let also = if self.draft.stage == Stage::Plan { ", and so is its first plan" } else { "" };
                Assessment::new(Status::NotReproduced, format!("the configuration is valid now{also}"), reported, None)
            }
        };
        let is_literal = |text: &str| !pattern!(r"[\w\]]\.[a-z]|\(").is_match(&mask(text));
        let is_settled = error.rule.is_some() && self.blamed(error).iter().all(|(.., text)| is_literal(text));
        Assessment { wants_replay: true, is_settled, ..assessment }
    }

    /// Why no engine could give the reported error for this code.
    fn what_is_not_shown(&self, error: &ReportedError) -> Option<String> {
        match error.later_command {
            Some("test") => return Some("the error comes from `terraform test`, and tests are not run".to_owned()),
            Some(command) => return Some(format!("the error comes from `terraform {command}`, which is never run")),
            None => {}
        }
        let is_elsewhere = error.file.as_ref().is_some_and(|file| file.contains(".terraform/"));
        let advice =
            if is_elsewhere && self.draft.real_modules.is_empty() { "; give its module with --module" } else { "" };
        let place = error.block.as_ref().map_or_else(|| "a line".to_owned(), |block| format!("a part of `{block}`"));
        self.blamed(error).is_empty().then(|| format!("the error is in {place} that the report does not show{advice}"))
    }

    /// Why the built-in validator could not give it.
    fn what_is_not_checked(&self, error: &ReportedError, diagnostics: &[Diagnostic]) -> Option<String> {
        let blamed = self.blamed(error);
        for provider in diagnostics.iter().filter_map(unchecked_provider) {
            let marks = [format!("{provider}_"), format!("\"{provider}\""), format!("provider::{provider}::")];
            let is_used =
                |top: &Node, text: &str| marks.iter().any(|mark| top.header().contains(mark) || text.contains(mark));
            if blamed.iter().any(|(_, top, text)| is_used(top, text)) {
                return Some(format!("there is no schema of the provider `{provider}`"));
            }
        }
        let reads_data = || blamed.iter().any(|(.., text)| text.contains("data."));
        let is_blind = diagnostics.iter().any(|diagnostic| diagnostic.code.as_deref() == Some("not-checked"));
        let reason = match error.rule {
            _ if error.is_crash() => "only a real release can crash as reported",
            Some(_) => "the error comes from the provider's own code, and no rule that is built in gives it",
            None if !error.is_terraforms() => "the validator knows no such error",
            None if is_blind && (reads_data() || error.is_about_unknowns()) => {
                "the error may depend on what a provider reads"
            }
            None => return None,
        };
        Some(reason.to_owned())
    }

    /// Why its absence may be the work of our repairs.
    fn what_is_made_up(&self, error: &ReportedError) -> Option<String> {
        if let Some(fragment) =
            self.candidate.left_out.first().filter(|_| error.quoted.is_empty() && error.subject.is_none())
        {
            return Some(format!("the error may be about `{fragment}`, whose block the report does not show"));
        }
        let is_about_values = !error.headlines().any(is_structural);
        self.blamed(error).into_iter().find_map(|code @ (indexed, top, _)| {
            let call = format!("module.{}", top.label(0));
            if top.is("module") && self.draft.stubbed.contains(&(indexed.folder().to_owned(), call.clone())) {
                return Some(format!("the error may depend on `{call}`, which the report does not show"));
            }
            let stub = stubs_behind(self.draft, self.indexed_files, code).into_iter().find(|_| is_about_values)?;
            Some(format!("the error may depend on {}", self.not_shown(&stub)))
        })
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
        if !found.is_empty() && !error.is_at_header() {
            return found;
        }
        // A repair may have changed the line. Otherwise it is another draft of the code, which proves nothing.
        let first = error.quoted.first().filter(|_| !error.is_at_header());
        let subject = error
            .subject
            .as_deref()
            .filter(|_| !error.headlines().any(|h| h.starts_with("Missing") || h.starts_with("Insuff")));
        let is_meant = |text: &str| match first {
            Some(quoted) => text.lines().any(|line| similarity::is_stubbed_form(quoted, line)),
            None => subject.is_none_or(|name| names(text, name)),
        };
        let is_elsewhere =
            self.draft.real_modules.is_empty() && error.file.as_ref().is_some_and(|file| file.contains(".terraform/"));
        let mut found = Vec::new();
        for (indexed, top) in blocks().filter(|(indexed, top)| !is_elsewhere && is_meant(indexed.text_of(top))) {
            let mut item = top;
            while let Some(inner) = item.items().iter().find(|inner| is_meant(indexed.text_of(inner)))
                && (first.is_some() || subject.is_some())
            {
                item = inner;
            }
            found.push((indexed, top, indexed.text_of(item)));
        }
        found
    }
}
