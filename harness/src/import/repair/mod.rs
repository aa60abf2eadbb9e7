//! Makes a fragment whole. The validator says what is missing; whatever a report complains of is never touched.

mod draft;
mod modules;
mod paths;
mod providers;
mod references;
mod sheet;
mod versions;

use std::collections::BTreeSet;

use tfcase_validator::Schemas;
use tfcase_validator::internal::Requirement;

use super::ImportError;
use super::extract::ReportedError;
use super::likeness::likeness;
use super::text::{Item, excerpt, last_part, pattern};
use super::wording;
use crate::engine::Builtin;
use crate::outcome::Said;

pub(super) use draft::Draft;
pub(super) use sheet::{Sheet, Sheets};

/// Stands for any value that the report does not give. No rule can object to an unknown.
pub(super) const UNKNOWN: &str = "var.stub";

/// A repair can uncover the need for another, down a few levels of modules and nested blocks.
const MAX_ROUNDS: usize = 16;

pub(super) struct Repairer<'a> {
    pub validator: &'a Builtin,
    pub schemas: &'a Schemas,
    pub errors: &'a [ReportedError],
    /// The files are a complete configuration, so that what they lack is a finding.
    pub is_whole: bool,
}

impl Repairer<'_> {
    /// Adds what is missing, and returns what the validator then says.
    pub(super) fn complete(&self, draft: &mut Draft) -> Result<Vec<Said>, ImportError> {
        versions::lift_required_version(draft, self.errors);
        modules::link(draft, self.errors, self.is_whole);

        if !self.is_whole {
            references::declare_aliases(draft, self.errors);
            providers::put_to_use(draft, self.errors);
        }
        self.fill(draft)
    }

    fn fill(&self, draft: &mut Draft) -> Result<Vec<Said>, ImportError> {
        let mut said = super::validated(self.validator, &draft.input(&draft.files))?;
        for _ in 0..MAX_ROUNDS {
            let before = (draft.stubbed.len(), draft.files.len());
            let sheets = draft.sheets();
            let (reported, others): (Vec<&Said>, Vec<&Said>) =
                said.iter().partition(|said| self.is_reported(said, &sheets));
            let spared: BTreeSet<&str> = (reported.iter().filter(|said| is_undeclared(said)))
                .filter_map(|said| sheets.place(said).and_then(|(sheet, offset)| references::address_at(sheet, offset)))
                .map(|(_, address)| address)
                .collect();
            for said in others {
                self.mend(draft, &sheets, said, &spared);
            }
            if !draft.apply() && before == (draft.stubbed.len(), draft.files.len()) {
                break;
            }
            said = super::validated(self.validator, &draft.input(&draft.files))?;
        }
        Ok(said)
    }

    fn is_embedded(&self, provider: &str) -> bool {
        self.schemas.requirements("provider", provider, &[]).is_some()
    }

    fn is_reported(&self, said: &Said, sheets: &Sheets) -> bool {
        self.errors.iter().any(|error| likeness(error, said, sheets).is_some())
    }

    fn mend(&self, draft: &mut Draft, sheets: &Sheets, said: &Said, spared: &BTreeSet<&str>) {
        if let Some(found) = unchecked_provider(said).filter(|name| self.is_embedded(name)) {
            return versions::lift_provider(draft, sheets, found);
        }
        let Some((sheet, offset)) = sheets.place(said).filter(|_| said.is_error()) else { return };
        let address = references::address_at(sheet, offset).map(|(_, address)| address);
        let chain = Item::around(&sheet.items, offset);
        if address == Some(UNKNOWN) && is_undeclared(said) {
            draft.stub(sheet.folder(), UNKNOWN, "variable \"stub\" {}", None);
        } else if address == Some(UNKNOWN) && said.summary == "Variables not allowed" {
            draft.replace(
                sheet,
                offset..offset + UNKNOWN.len(),
                "null",
                "left a blank null, as it must be a constant".to_owned(),
            );
        } else if said.summary == "Missing required argument" || said.summary.starts_with("Insufficient ") {
            self.require(draft, sheet, &chain, said);
        } else if wording::is_about_a_missing_file(&said.detail) {
            paths::supply(draft, sheet, offset);
        } else if self.is_whole {
        } else if is_undeclared(said) {
            if !address.is_some_and(|address| spared.contains(address)) {
                references::declare(draft, sheet, offset, self.errors, self.schemas);
            }
        } else if let Some(address @ ("count.index" | "each.key" | "each.value")) = address {
            chain.first().into_iter().for_each(|block| references::repeat(draft, sheet, block, address));
        } else if let Some(item) = chain.last().filter(|item| !item.is_block && said.summary.contains("function")) {
            // A stand-in is not the base64, JSON or key that a function expects.
            for hidden in pattern!(r#""REDACTED\d*""#).find_iter(sheet.text_of(item)) {
                let range = item.span.start + hidden.start()..item.span.start + hidden.end();
                draft.replace(sheet, range, UNKNOWN, format!("stubbed a redacted value with `{UNKNOWN}`"));
            }
        }
    }

    /// Adds the argument or block that a diagnostic misses.
    fn require(&self, draft: &mut Draft, sheet: &Sheet, chain: &[&Item], said: &Said) {
        let blocks: Vec<&Item> = chain.iter().copied().filter(|item| item.is_block).collect();
        let (Some(top), Some(&block)) = (blocks.first(), blocks.last()) else { return };
        let nested = pattern!(r"^Insufficient (\S+) blocks").captures(&said.summary);
        let Some(found) = nested.or_else(|| pattern!(r"`([\w-]+)`").captures(&said.detail)) else { return };
        let name = &found[1];
        let is_our_own = top.is("module") && name == "stub";
        let is_there = block.items.iter().any(|item| item.name == name);
        if is_there || !is_our_own && (self.is_whole || is_reported(self.errors, name) && !sheet.is_ours()) {
            return;
        }
        let steps = blocks[1..].iter().filter(|item| !item.is("content"));
        let path: Vec<&str> = steps.map(|item| if item.is("dynamic") { item.label(0) } else { &item.name }).collect();
        let requirements = self.schemas.requirements(&top.name, top.label(0), &path).unwrap_or_default();
        let lines = match requirements.iter().find(|requirement| requirement.name == name) {
            Some(requirement) => placeholder(requirement),
            None if said.summary.starts_with("Insufficient ") => format!("{name} {{}}"),
            None => format!("{name} = {UNKNOWN}"),
        };
        draft.extend(sheet, block, &lines, format!("added the required `{name}` to `{}`", block.header()));
    }

    /// Removes what other errors point at, as they may hide the reported one. Returns nothing when there is no more
    /// that can go.
    pub(super) fn set_aside(&self, draft: &mut Draft, said: &[Said]) -> Result<Option<Vec<Said>>, ImportError> {
        let sheets = draft.sheets();
        let is_blamed = |sheet: &Sheet, item: &Item| {
            is_reported(self.errors, &item.name)
                || self.errors.iter().any(|error| error.is_quoted_in(sheet.text_of(item)))
        };
        let mut seen = BTreeSet::new();
        for said in said.iter().filter(|said| said.is_error() && !self.is_reported(said, &sheets)) {
            if let Some((sheet, offset)) = sheets.place(said)
                && let Some(item) = Item::around(&sheet.items, offset).last()
                && seen.insert((&sheet.path, item.span.start))
                && !upgrade(draft, sheet, item, said)
                && !is_blamed(sheet, item)
            {
                let edit =
                    format!("set aside `{}`, which has another error: {}", excerpt(sheet.text_of(item)), said.summary);
                draft.remove(sheet, item, edit);
            }
        }
        if draft.apply() { self.fill(draft).map(Some) } else { Ok(None) }
    }
}

/// Rewrites what only 0.11 accepted, where dropping it would lose something. Returns whether it did.
fn upgrade(draft: &mut Draft, sheet: &Sheet, item: &Item, said: &Said) -> bool {
    let text = sheet.text_of(item);
    let new = match said.summary.as_str() {
        "Invalid quoted type constraints" => text.replace('"', ""),
        "Unexpected comma after argument" | "Missing newline after argument" => text.trim_end_matches(',').to_owned(),
        _ => return false,
    };
    if new != text {
        draft.replace(sheet, item.span.clone(), &new, format!("rewrote `{}` in today's syntax", excerpt(text)));
    }
    new != text
}

/// The provider that a warning says has no schema.
pub(super) fn unchecked_provider(said: &Said) -> Option<&str> {
    let source =
        pattern!(r"`([\w.-]+/[\w./-]+)`").captures(&said.detail).filter(|_| said.code.as_deref() == Some("no-schema"));
    Some(last_part(source?.get(1)?.as_str()))
}

pub(super) fn is_undeclared(said: &Said) -> bool {
    said.summary.starts_with("Reference to undeclared ")
}

fn is_reported(errors: &[ReportedError], name: &str) -> bool {
    errors.iter().any(|error| error.subject.as_deref() == Some(name))
}

/// A provider checks the form of most strings, such as ids and ARNs, so only a name gets a made-up one.
fn placeholder(requirement: &Requirement) -> String {
    let line =
        |line: &str| if line.contains("name = ") { line.to_owned() } else { line.replace("\"example\"", UNKNOWN) };
    requirement.placeholder.lines().map(line).collect::<Vec<_>>().join("\n")
}
