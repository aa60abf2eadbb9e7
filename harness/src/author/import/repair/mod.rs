//! Makes a fragment whole. The validator says what is missing; whatever a report complains of is never touched.

mod draft;
mod indexed_file;
mod modules;
mod paths;
mod placeholders;
mod providers;
mod references;
mod versions;

use std::collections::BTreeSet;

use tfcase_validator::internal::Node;
use tfcase_validator::{Schemas, SubjectKind};

use super::ImportError;
use super::extract::ReportedError;
use super::provider_versions::ProviderVersions;
use super::similarity::similarity;
use super::text::{excerpt, last_part, pattern};
use crate::author::stub;
use crate::engine::{Builtin, Diagnostic};

pub(super) use draft::Draft;
pub(super) use indexed_file::{IndexedFile, IndexedFiles};
use placeholders::{placeholder, unknown};

/// Stands for any value that the report does not give. No rule can object to an unknown.
pub(super) const UNKNOWN: &str = "var.stub";

/// A repair can uncover the need for another, down a few levels of modules and nested blocks.
const MAX_ROUNDS: usize = 16;

pub(super) struct Repairer<'a> {
    pub validator: &'a Builtin,
    pub schemas: &'a Schemas,
    pub versions: &'a ProviderVersions,
    pub errors: &'a [ReportedError],
    /// The files are a complete configuration, so that what they lack is a finding.
    pub is_whole: bool,
}

impl Repairer<'_> {
    /// Adds what is missing, and returns what the validator then says.
    pub(super) fn complete(&self, draft: &mut Draft) -> Result<Vec<Diagnostic>, ImportError> {
        versions::lift_required_version(draft, self.errors);
        versions::lift_provider_constraints(draft, self.versions, self.errors);
        modules::link(draft, self.errors, self.is_whole);

        if !self.is_whole {
            references::declare_aliases(draft, self.errors);
            providers::put_to_use(draft, self.errors);
        }
        self.fill(draft)
    }

    fn fill(&self, draft: &mut Draft) -> Result<Vec<Diagnostic>, ImportError> {
        let mut diagnostics = super::validated(self.validator, &draft.input(&draft.files))?;
        for _ in 0..MAX_ROUNDS {
            let before = (draft.stubbed.len(), draft.files.len(), draft.pins.len());
            let indexed_files = draft.indexed_files();
            let (reported, others): (Vec<&Diagnostic>, Vec<&Diagnostic>) =
                diagnostics.iter().partition(|diagnostic| self.is_reported(diagnostic, &indexed_files));
            let spared: BTreeSet<&str> = (reported.iter().filter(|diagnostic| is_undeclared(diagnostic)))
                .filter_map(|diagnostic| {
                    indexed_files
                        .place(diagnostic)
                        .and_then(|(indexed, offset)| references::address_at(indexed, offset))
                })
                .map(|(_, address)| address)
                .collect();
            for diagnostic in others {
                self.mend(draft, &indexed_files, diagnostic, &spared);
            }
            if !draft.apply() && before == (draft.stubbed.len(), draft.files.len(), draft.pins.len()) {
                break;
            }
            diagnostics = super::validated(self.validator, &draft.input(&draft.files))?;
        }
        Ok(diagnostics)
    }

    fn is_reported(&self, diagnostic: &Diagnostic, indexed_files: &IndexedFiles) -> bool {
        self.errors.iter().any(|error| similarity(error, diagnostic, indexed_files).is_some())
    }

    fn mend(&self, draft: &mut Draft, indexed_files: &IndexedFiles, diagnostic: &Diagnostic, spared: &BTreeSet<&str>) {
        if let Some(source) = source_without_schema(diagnostic) {
            return providers::supply_schema(draft, indexed_files, source, diagnostic, self.versions);
        }
        let Some((indexed, offset)) = indexed_files.place(diagnostic).filter(|_| diagnostic.is_error()) else { return };
        let address = references::address_at(indexed, offset).map(|(_, address)| address);
        let chain = Node::items_around(&indexed.items, offset);
        let code = diagnostic.code.as_deref().unwrap_or_default();
        let is_about_a_call = diagnostic.subject_of_kind(SubjectKind::Function).is_some();
        if address == Some(UNKNOWN) && is_undeclared(diagnostic) {
            draft.stub(indexed.folder(), UNKNOWN, stub::variable("stub"), None);
        } else if address == Some(UNKNOWN) && code == "not-constant" {
            draft.replace(
                indexed,
                offset..offset + UNKNOWN.len(),
                "null",
                "left a blank null, as it must be a constant".to_owned(),
            );
        } else if matches!(code, "missing-required-argument" | "too-few-blocks") {
            self.require(draft, indexed, &chain, diagnostic);
        } else if diagnostic.subject_of_kind(SubjectKind::File).is_some() {
            paths::supply(draft, indexed, offset);
        } else if self.is_whole {
        } else if is_undeclared(diagnostic) {
            if !address.is_some_and(|address| spared.contains(address)) {
                references::declare(draft, indexed, offset, self.errors, self.schemas);
            }
        } else if let Some(address @ ("count.index" | "each.key" | "each.value")) = address {
            chain.first().into_iter().for_each(|block| references::repeat(draft, indexed, block, address));
        } else if let Some(item) = chain.last().filter(|item| !item.is_block() && is_about_a_call) {
            // A stand-in is not the base64, JSON or key that a function expects.
            for hidden in pattern!(r#""REDACTED\d*""#).find_iter(indexed.text_of(item)) {
                let range = item.range.start + hidden.start()..item.range.start + hidden.end();
                draft.replace(indexed, range, UNKNOWN, format!("stubbed a redacted value with `{UNKNOWN}`"));
            }
        }
    }

    /// Adds the argument or block that a diagnostic misses.
    fn require(&self, draft: &mut Draft, indexed: &IndexedFile, chain: &[&Node], diagnostic: &Diagnostic) {
        let blocks: Vec<&Node> = chain.iter().copied().filter(|item| item.is_block()).collect();
        let (Some(top), Some(&block)) = (blocks.first(), blocks.last()) else { return };
        let Some(subject) = &diagnostic.subject else { return };
        let name = subject.name.as_str();
        let is_our_own = top.is("module") && name == "stub";
        let is_there = block.items().iter().any(|item| item.name() == name);
        if is_there || !is_our_own && (self.is_whole || is_reported(self.errors, name) && !indexed.is_ours()) {
            return;
        }
        let steps = blocks[1..].iter().filter(|item| !item.is("content"));
        let path: Vec<&str> = steps.map(|item| if item.is("dynamic") { item.label(0) } else { item.name() }).collect();
        let requirements = self.schemas.requirements(top.name(), top.label(0), &path).unwrap_or_default();
        let item = match requirements.iter().find(|requirement| requirement.name == name) {
            Some(requirement) => placeholder(requirement),
            None if subject.kind == SubjectKind::Block => stub::block(name, &[], []),
            None => unknown(name),
        };
        draft.extend(indexed, block, item, format!("added the required `{name}` to `{}`", block.header()));
    }

    /// Removes what other errors point at, as they may hide the reported one. Returns nothing when there is no more
    /// that can go.
    pub(super) fn set_aside(
        &self,
        draft: &mut Draft,
        diagnostics: &[Diagnostic],
    ) -> Result<Option<Vec<Diagnostic>>, ImportError> {
        let indexed_files = draft.indexed_files();
        let is_blamed = |indexed: &IndexedFile, item: &Node| {
            is_reported(self.errors, item.name())
                || self.errors.iter().any(|error| error.is_quoted_in(indexed.text_of(item)))
        };
        let mut seen = BTreeSet::new();
        for diagnostic in diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.is_error() && !self.is_reported(diagnostic, &indexed_files))
        {
            if let Some((indexed, offset)) = indexed_files.place(diagnostic)
                && let Some(item) = Node::items_around(&indexed.items, offset).last()
                && seen.insert((&indexed.path, item.range.start))
                && !upgrade(draft, indexed, item, diagnostic)
                && !is_blamed(indexed, item)
            {
                let edit = format!(
                    "set aside `{}`, which has another error: {}",
                    excerpt(indexed.text_of(item)),
                    diagnostic.summary
                );
                draft.remove(indexed, item, edit);
            }
        }
        if draft.apply() { self.fill(draft).map(Some) } else { Ok(None) }
    }
}

/// Rewrites what only 0.11 accepted, where dropping it would lose something. Returns whether it did.
fn upgrade(draft: &mut Draft, indexed: &IndexedFile, item: &Node, diagnostic: &Diagnostic) -> bool {
    let text = indexed.text_of(item);
    let new = match diagnostic.summary.as_str() {
        "Invalid quoted type constraints" => text.replace('"', ""),
        "Unexpected comma after argument" | "Missing newline after argument" => text.trim_end_matches(',').to_owned(),
        _ => return false,
    };
    if new != text {
        draft.replace(indexed, item.range.clone(), &new, format!("rewrote `{}` in today's syntax", excerpt(text)));
    }
    new != text
}

/// The address of the provider that a warning says has no schema, or none of the version in use.
fn source_without_schema(diagnostic: &Diagnostic) -> Option<&str> {
    let is_lacking = matches!(diagnostic.code.as_deref(), Some("no-schema" | "nearest-schema"));
    diagnostic.subject_of_kind(SubjectKind::Provider).filter(|_| is_lacking)
}

/// The name of that provider.
pub(super) fn unchecked_provider(diagnostic: &Diagnostic) -> Option<&str> {
    source_without_schema(diagnostic).map(last_part)
}

pub(super) fn is_undeclared(diagnostic: &Diagnostic) -> bool {
    diagnostic.summary.starts_with("Reference to undeclared ")
}

fn is_reported(errors: &[ReportedError], name: &str) -> bool {
    errors.iter().any(|error| error.subject.as_deref() == Some(name))
}
