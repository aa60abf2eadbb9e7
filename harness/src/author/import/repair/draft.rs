//! A configuration under repair, which remembers what is the report's and what is ours.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use tfcase_validator::internal::Node;

use super::{IndexedFile, IndexedFiles};
use crate::author::import::text::{folder_of, indentation, last_part, path_in, pattern};
use crate::corpus::case::{FileSet, Input, MAIN_FILE, SchemaChoice};

/// Until the verdict is in, each module's stubs have a file of their own, so that a diagnostic shows whose code it is.
pub(super) const STUBS: &str = "tfcase stubs.tf";

#[derive(Clone, Debug, Default)]
pub(in crate::author::import) struct Draft {
    pub files: FileSet,
    pub edits: Vec<String>,
    /// Provider versions to check against in place of the current ones.
    pub pins: BTreeMap<String, String>,
    /// Addresses that we declared, as `(folder, "var.name")`.
    pub stubbed: BTreeSet<(String, String)>,
    /// Names of the arguments and blocks that we removed.
    pub removed: BTreeSet<String>,
    /// Replacements that wait for [`Self::apply`], so that one round's positions all stay valid.
    pending: BTreeMap<String, Vec<(Range<usize>, String, String)>>,
}

impl Draft {
    pub(in crate::author::import) fn new(files: FileSet, edits: Vec<String>) -> Self {
        Self { files, edits, ..Self::default() }
    }

    /// These files, with the draft's schemas.
    pub(in crate::author::import) fn input(&self, files: &FileSet) -> Input {
        Input {
            schema: SchemaChoice { providers: self.pins.clone(), ..SchemaChoice::default() },
            ..files.clone().into()
        }
    }

    pub(in crate::author::import) fn indexed_files(&self) -> IndexedFiles {
        IndexedFiles::of(&self.files)
    }

    pub(super) fn replace(&mut self, indexed: &IndexedFile, range: Range<usize>, text: &str, edit: String) {
        let edit = if indexed.is_ours() { String::new() } else { edit };
        self.pending.entry(indexed.path.clone()).or_default().push((range, text.to_owned(), edit));
    }

    /// Removes an item, with its lines if it has them to itself.
    pub(super) fn remove(&mut self, indexed: &IndexedFile, item: &Node, edit: String) {
        let lines = indexed.lines_of(&item.range);
        let around = [lines.start..item.range.start, item.range.end..lines.end.max(item.range.end)];
        let is_alone = around.into_iter().all(|part| indexed.code[part].trim().is_empty());
        self.removed.insert(item.name().to_owned());
        self.replace(indexed, if is_alone { lines } else { item.range.clone() }, "", edit);
    }

    /// Adds lines at the end of a block.
    pub(super) fn extend(&mut self, indexed: &IndexedFile, block: &Node, lines: &str, edit: String) {
        let margin = indentation(indexed.text[indexed.lines_of(&(block.range.start..block.range.start))].trim_end());
        let inner = &indexed.text[block.inner.clone()];
        let own = block.items().first().map(|item| indentation(&indexed.text[indexed.lines_of(&item.range)]));
        let deeper = own.filter(|_| inner.contains('\n')).map_or_else(|| format!("{margin}  "), str::to_owned);
        let lines: String = lines.lines().map(|line| format!("\n{deeper}{line}")).collect();
        if inner.contains('\n') {
            let end = block.inner.start + inner.trim_end().len();
            self.replace(indexed, end..end, &lines, edit);
        } else {
            let own = if inner.trim().is_empty() { String::new() } else { format!("\n{deeper}{}", inner.trim()) };
            self.replace(indexed, block.inner.clone(), &format!("{own}{lines}\n{margin}"), edit);
        }
    }

    /// Declares what `address` refers to, once. Returns whether it is new.
    pub(super) fn stub(&mut self, folder: &str, address: &str, declaration: &str, edit: Option<String>) -> bool {
        let is_new = self.stubbed.insert((folder.to_owned(), address.to_owned()));
        if is_new {
            self.files.entry(path_in(folder, STUBS)).or_default().extend([declaration, "\n"]);
            self.edits.extend(edit.map(|edit| if folder.is_empty() { edit } else { format!("{edit} in {folder}") }));
        }
        is_new
    }

    /// Makes the waiting replacements; of two that overlap, the first. Returns whether there were any.
    pub(super) fn apply(&mut self) -> bool {
        let pending = std::mem::take(&mut self.pending);
        for (path, replacements) in &pending {
            let Some(text) = self.files.get_mut(path) else { continue };
            let mut replacements: Vec<_> = replacements.iter().collect();
            replacements.sort_by_key(|(range, ..)| range.start);
            replacements.dedup();
            let (mut new, mut from) = (String::new(), 0);
            for (range, replacement, edit) in replacements {
                if let Some(between) = text.get(from..range.start).filter(|_| text.is_char_boundary(range.end)) {
                    new.extend([between, replacement]);
                    from = range.end;
                    self.edits.extend(Some(edit.clone()).filter(|edit| !edit.is_empty()));
                }
            }
            *text = new + &text[from..];
        }
        !pending.is_empty()
    }

    /// Writes our unknowns as 0.11 needs them. They stay on their lines, and every later release reads them too.
    pub(in crate::author::import) fn quote_stubs(&mut self) {
        for text in self.files.values_mut() {
            let bare = pattern!(r"(?m)= (?:jsondecode\((timestamp\(\))\)|(var\.stub)$)");
            *text = bare.replace_all(text, "= \"$${${1}${2}}\"").into_owned();
        }
    }

    /// The files as a case holds them, with each module's stubs at the top of its main file.
    pub(in crate::author::import) fn merged(&self) -> FileSet {
        let (stubs, mut files): (FileSet, FileSet) =
            self.files.clone().into_iter().partition(|(path, _)| last_part(path) == STUBS);
        let mut homes = BTreeMap::new();
        for path in files.keys().filter(|path| path.ends_with(".tf") && !path.ends_with("override.tf")) {
            if last_part(path) == MAIN_FILE || !homes.contains_key(folder_of(path)) {
                homes.insert(folder_of(path).to_owned(), path.clone());
            }
        }
        for (path, stubs) in stubs {
            let home = homes.remove(folder_of(&path)).unwrap_or_else(|| path_in(folder_of(&path), MAIN_FILE));
            let text = files.entry(home).or_default();
            *text = if text.is_empty() || stubs.trim().is_empty() { stubs + text } else { format!("{stubs}\n{text}") };
        }
        files
    }
}
