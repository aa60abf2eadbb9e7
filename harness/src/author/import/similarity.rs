//! Whether a diagnostic is the one that a report quotes.

use tfcase_validator::SubjectKind;
use tfcase_validator::internal::Node;

use super::extract::ReportedError;
use super::repair::IndexedFiles;
use super::text::{bare_code, kind_of, names, pattern};
use super::wording;
use crate::engine::Diagnostic;
use crate::engine::headline::normalised;

/// What two diagnostics share beside their kind; later is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// The report gives nothing else to compare.
    Headline,
    Subject,
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Similarity {
    pub same_words: bool,
    pub evidence: Evidence,
}

/// The headline must agree, or be a known renaming, and so must all else that the report gives: line, block, subject.
pub(super) fn similarity(
    reported: &ReportedError,
    diagnostic: &Diagnostic,
    indexed_files: &IndexedFiles,
) -> Option<Similarity> {
    let same_words = is_same_headline(&reported.summary, &diagnostic.summary) || is_same_cycle(reported, diagnostic);
    let line = diagnostic.line_text.as_deref().unwrap_or_default();
    let is_renamed = reported.headlines().skip(1).any(|start| diagnostic.summary.starts_with(start));
    // The parser has had several names for one slip.
    let is_same_slip = || reported.is_syntax() && wording::is_syntax(&diagnostic.summary) && reported.quotes(line);
    if !(same_words || is_renamed || is_same_slip())
        || wording::is_about_unknowns(&reported.detail)
        || is_about_a_missing_file(diagnostic) != reported.is_about_a_missing_file()
        || diagnostic.code.is_some() && reported.subject.is_none() && wording::is_providers(&reported.detail)
    {
        return None;
    }
    let place = indexed_files.place(diagnostic);
    if place.is_some_and(|(indexed, _)| indexed.is_ours()) {
        return None;
    }
    let chain = place.map(|(indexed, offset)| Node::items_around(&indexed.items, offset)).unwrap_or_default();
    let same_line = reported.quotes(line) || reported.quoted.iter().any(|quoted| is_stubbed_form(quoted, line));
    let same_subject = reported.subject.as_deref().map(|subject| {
        // One line can hold several mistakes of these kinds.
        let is_absent = ["Missing required", "Reference to undeclared", "Error in function call"]
            .iter()
            .any(|start| diagnostic.summary.starts_with(start));
        names(explanation(diagnostic), subject)
            || names(&diagnostic.summary, subject)
            || !is_absent
                && (same_line && names(line, subject) && !diagnostic.summary.contains("attribute")
                    || chain
                        .last()
                        .is_some_and(|item| item.name() == subject || item.is("dynamic") && item.label(0) == subject))
    });
    let same_block = match (&reported.block, chain.first()) {
        (Some(block), Some(top)) => kind_of(block) == kind_of(&top.header()),
        _ => true,
    };
    let evidence = match same_subject {
        Some(false) => return None,
        // What a block may hold depends on its type, but an expression fails alike in any.
        _ if same_line
            && (same_block || !wording::depends_on_the_block(&diagnostic.summary) && bare_code(line).len() > 20) =>
        {
            Evidence::Line
        }
        // A wrong input is reported now at the variable, now at the call.
        Some(true)
            if same_block
                || chain.first().is_some_and(|top| top.is("module") && diagnostic.summary.contains("variable")) =>
        {
            Evidence::Subject
        }
        None if same_block && reported.quoted.iter().all(|line| line.trim().is_empty()) => Evidence::Headline,
        // Reporters often rename things between the code and the output that they paste.
        None if same_block && reported.quoted.iter().any(|quoted| is_retyped(quoted, line)) => Evidence::Subject,
        None if same_words && is_same_argument(reported, &chain) => Evidence::Subject,
        _ => return None,
    };
    Some(Similarity { same_words, evidence })
}

/// The words that say what a diagnostic is about. A real release has nothing but its detail for that.
fn explanation(diagnostic: &Diagnostic) -> &str {
    match diagnostic.code {
        Some(_) => diagnostic.subject.as_ref().map_or("", |subject| &subject.name),
        None => diagnostic.detail.split("Did you mean").next().unwrap_or_default(),
    }
}

fn is_about_a_missing_file(diagnostic: &Diagnostic) -> bool {
    match diagnostic.code {
        Some(_) => diagnostic.subject_of_kind(SubjectKind::File).is_some(),
        None => wording::is_about_a_missing_file(&diagnostic.detail),
    }
}

/// Whether the quoted line sets the flagged argument of the very same block, though to something else.
fn is_same_argument(reported: &ReportedError, chain: &[&Node]) -> bool {
    let ([top, .., item], [quoted]) = (chain, &reported.quoted[..]) else { return false };
    reported.block == Some(top.header())
        && !item.is_block()
        && bare_code(quoted).starts_with(&format!("{}=", item.name()))
}

/// A cycle's headline lists its members, in no fixed order and in each release's own notation.
fn is_same_cycle(reported: &ReportedError, diagnostic: &Diagnostic) -> bool {
    let members = diagnostic.summary.strip_prefix("Cycle: ").filter(|_| reported.summary == "Cycle");
    members.is_some_and(|members| {
        members
            .split(", ")
            .filter_map(|member| member.split([' ', '[']).next())
            .any(|member| reported.detail.contains(member))
    })
}

fn is_same_headline(reported: &str, today: &str) -> bool {
    let (reported, today) = (normalised(reported), normalised(today));
    // A real 0.11 puts the address before its message.
    reported == today || today.ends_with(&format!(": {reported}"))
}

/// Whether `line` is `quoted` after repairs that put stubs in it.
fn is_stubbed_form(quoted: &str, line: &str) -> bool {
    let without_stubs = |line: &str| {
        let line = pattern!(r#"(file\w*\()(?:"[^"]*"|var\.stub)"#).replace_all(line, "$1");
        bare_code(&line).replace("var.", "").replace('.', "_")
    };
    line.contains("var.") && without_stubs(quoted) == without_stubs(line)
}

fn is_retyped(quoted: &str, line: &str) -> bool {
    let (quoted, line) = (bare_code(quoted), bare_code(line));
    quoted.len() < 400 && line.len() < 400 && strsim::normalized_levenshtein(&quoted, &line) >= 0.7
}
