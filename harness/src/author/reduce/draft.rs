//! A configuration part of the way through its reduction, and the edits that lead to the next.

use std::collections::BTreeMap;
use std::ops::Range;

use super::alignment::Alignment;
use crate::corpus::case::FileSet;
use crate::engine::Diagnostic;

/// The variable that stands for any value. Providers check nothing about a value that is not known yet.
pub(super) const UNKNOWN: &str = "unknown";

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub files: FileSet,
    /// All the files with `fixed` laid over them. Each edit is made here too.
    pub fixed: Option<FileSet>,
    /// Where each kept diagnostic must be, if that is known.
    pub marks: Vec<Option<Mark>>,
}

/// The subject of a diagnostic. It moves with the text as that is edited.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub file: String,
    pub offset: usize,
}

impl Mark {
    pub(super) fn of(said: &Diagnostic, files: &FileSet) -> Option<Self> {
        let (file, text) = files.get_key_value(said.file.as_ref()?)?;
        let line: usize = text.split_inclusive('\n').take(said.line?.saturating_sub(1)).map(str::len).sum();
        let before = text[line..].chars().take_while(|&c| c != '\n').take(said.column.unwrap_or(1).saturating_sub(1));
        Some(Self { file: file.clone(), offset: line + before.map(char::len_utf8).sum::<usize>() })
    }

    pub(super) fn line(&self, files: &FileSet) -> Option<usize> {
        Some(files.get(&self.file)?.get(..self.offset)?.matches('\n').count() + 1)
    }

    pub(super) fn is_on_line_of(&self, said: &Diagnostic, files: &FileSet) -> bool {
        said.file.as_ref() == Some(&self.file) && said.line == self.line(files)
    }
}

/// What becomes of a range of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Goes, and nothing with it.
    Cut,
    /// Goes with its line, if it has that to itself.
    RemoveItem,
    /// Goes with its comma too.
    RemoveElement,
    /// Becomes a reference to [`UNKNOWN`].
    MakeUnknown,
    RemoveFile,
}

#[derive(Clone, Debug)]
pub(super) struct Change {
    pub file: String,
    pub range: Range<usize>,
    pub action: Action,
}

/// Changes that are kept or dropped together.
#[derive(Debug)]
pub(super) struct Edit(pub Vec<Change>);

/// An edit with its exact ranges, in the configuration and in its fixed form.
#[derive(Debug)]
pub(super) struct Placed {
    own: Vec<Change>,
    fixed: Vec<Change>,
}

impl Edit {
    /// `None` if the edit would cut through the fix.
    pub(super) fn placed(self, draft: &Draft, alignments: &BTreeMap<&str, Alignment>) -> Option<Placed> {
        let mut fixed = Vec::new();
        for change in &self.0 {
            let Some(text) = draft.fixed.as_ref().and_then(|files| files.get(&change.file)) else { continue };
            match alignments.get(change.file.as_str()).filter(|_| change.action != Action::RemoveFile) {
                None => fixed.push(change.clone().widened(text)),
                Some(alignment) if alignment.drops(&change.range) => {}
                Some(alignment) => {
                    fixed.push(Change { range: alignment.locate(&change.range)?, ..change.clone() }.widened(text))
                }
            }
        }
        let own = self.0.into_iter().map(|change| (&draft.files[&change.file], change));
        Some(Placed { own: own.map(|(text, change)| change.widened(text)).collect(), fixed })
    }
}

impl Change {
    /// Takes in the comma, blanks and line break that would be left behind.
    fn widened(self, text: &str) -> Self {
        if !matches!(self.action, Action::RemoveItem | Action::RemoveElement) {
            return self;
        }
        const BLANKS: [char; 3] = [' ', '\t', '\r'];
        let (mut before, mut after) = (&text[..self.range.start], text[self.range.end..].trim_start_matches(BLANKS));
        if self.action == Action::RemoveElement {
            match (after.trim_start().strip_prefix(','), before.trim_end().strip_suffix(',')) {
                (Some(rest), _) => after = rest.trim_start_matches(BLANKS),
                (None, Some(rest)) if self.file.ends_with(".json") => before = rest,
                _ => {}
            }
        }
        let line_start = before.trim_end_matches(BLANKS);
        if let (true, Some(rest)) = (line_start.is_empty() || line_start.ends_with('\n'), after.strip_prefix('\n')) {
            (before, after) = (line_start, rest);
        }
        Self { range: before.len()..text.len() - after.len(), ..self }
    }
}

impl Draft {
    /// How each file that the fix changes lines up with its fixed form.
    pub(super) fn alignments(&self) -> BTreeMap<&str, Alignment> {
        let pairs = self.fixed.iter().flatten().filter_map(|(path, fixed)| Some((path, self.files.get(path)?, fixed)));
        pairs
            .filter(|(_, own, fixed)| own != fixed)
            .map(|(path, own, fixed)| (path.as_str(), Alignment::new(own, fixed)))
            .collect()
    }

    /// The draft with the edits made, or `None` if two of them overlap.
    pub(super) fn edited<'a>(&self, edits: impl Iterator<Item = &'a Placed> + Clone) -> Option<Self> {
        let mut marks = self.marks.clone();
        let files = apply(&self.files, edits.clone().flat_map(|edit| &edit.own), &mut marks)?;
        let fixed = match &self.fixed {
            Some(fixed) => Some(apply(fixed, edits.flat_map(|edit| &edit.fixed), &mut [])?),
            None => None,
        };
        Some(Self { files, fixed, marks })
    }
}

fn apply<'a>(
    files: &FileSet,
    changes: impl Iterator<Item = &'a Change>,
    marks: &mut [Option<Mark>],
) -> Option<FileSet> {
    let mut changes: Vec<&Change> = changes.collect();
    changes.sort_by_key(|change| (&change.file, change.range.start));
    let mut edited = files.clone();
    let (reference, declaration) = (format!("var.{UNKNOWN}"), format!("variable \"{UNKNOWN}\""));
    let replacement = |change: &Change| if change.action == Action::MakeUnknown { reference.as_str() } else { "" };
    for changes in changes.chunk_by(|a, b| a.file == b.file) {
        let path = &changes[0].file;
        if changes.iter().any(|change| change.action == Action::RemoveFile) {
            edited.remove(path);
            continue;
        }
        let (old, mut new, mut copied) = (&files[path], String::new(), 0);
        for change in changes {
            new += old.get(copied..change.range.start)?;
            new += replacement(change);
            copied = change.range.end;
        }
        edited.insert(path.clone(), new + &old[copied..]);
        for mark in marks.iter_mut().flatten().filter(|mark| mark.file == *path) {
            let earlier = changes.iter().filter(|change| change.range.end <= mark.offset);
            mark.offset = earlier.fold(mark.offset, |at, change| at + replacement(change).len() - change.range.len());
        }
    }
    let user = changes.iter().find(|change| change.action == Action::MakeUnknown);
    let declared = edited.iter().any(|(path, text)| !path.contains('/') && text.contains(&declaration));
    if let Some(text) = user.filter(|_| !declared).and_then(|user| edited.get_mut(&user.file)) {
        *text += &format!("\n{declaration} {{}}\n");
    }
    Some(edited)
}
