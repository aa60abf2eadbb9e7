//! Files with edits laid over them.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;

use super::Change;
use crate::render::Fix;
use crate::source::{Entry, EntryKind, Files};

#[derive(Clone)]
pub(super) struct Overlay<'a> {
    files: &'a dyn Files,
    identify: &'a (dyn Fn(&str) -> Option<String> + Sync),
    changes: BTreeMap<String, Change>,
}

/// Edits of which no two touch, by file and then by offset.
#[derive(Default)]
pub(super) struct Patch(BTreeMap<(String, usize), Splice>);

struct Splice {
    path: String,
    end: usize,
    text: String,
}

impl<'a> Overlay<'a> {
    pub(super) fn new(files: &'a dyn Files, identify: &'a (dyn Fn(&str) -> Option<String> + Sync)) -> Self {
        Self { files, identify, changes: BTreeMap::new() }
    }

    /// The name of a file that may be changed. What Terraform has downloaded may not.
    pub(super) fn identify(&self, path: &str) -> Option<String> {
        let is_downloaded = |path: &str| path.split(['/', '\\']).any(|part| part == ".terraform");
        (self.identify)(path).filter(|name| !is_downloaded(path) && !is_downloaded(name))
    }

    /// Nothing, if the fix would change a file that must stay, or copy a byte that was not UTF-8.
    pub(super) fn patch(&self, fix: &Fix) -> Option<Patch> {
        let mut patch = Patch::default();
        for edit in &fix.edits {
            let (path, Range { start, end }) = (edit.location.file(), edit.location.bytes());
            let file = self.identify(path).filter(|_| !edit.replacement.contains(char::REPLACEMENT_CHARACTER))?;
            let splice = patch.0.entry((file, start)).or_insert(Splice { path: path.into(), end, text: String::new() });
            splice.end = end;
            splice.text += &edit.replacement;
        }
        Some(patch)
    }

    /// Nothing, if a file can no longer be read as it was.
    pub(super) fn apply(&mut self, patch: &Patch) -> Option<()> {
        let splices: Vec<_> = patch.0.iter().collect();
        for in_file in splices.chunk_by(|((a, _), _), ((b, _), _)| a == b) {
            let ((file, _), Splice { path, .. }) = in_file[0];
            let old = self.read(path).ok()?;
            let offsets = ByteOffsets::of(&old);
            let (mut new, mut done) = (Vec::new(), 0);
            for ((_, start), splice) in in_file {
                new.extend_from_slice(old.get(done..offsets.get(*start))?);
                new.extend_from_slice(splice.text.as_bytes());
                done = offsets.get(splice.end);
            }
            new.extend_from_slice(old.get(done..)?);
            let unchanged = Change { path: path.clone(), before: old, after: Vec::new() };
            self.changes.entry(file.clone()).or_insert(unchanged).after = new;
        }
        Some(())
    }

    pub(super) fn into_changes(mut self) -> BTreeMap<String, Change> {
        self.changes.retain(|_, change| change.before != change.after);
        self.changes
    }
}

impl Files for Overlay<'_> {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let name = if self.changes.is_empty() { None } else { (self.identify)(path) };
        match name.and_then(|name| self.changes.get(&name)) {
            Some(change) => Ok(change.after.clone()),
            None => self.files.read(path),
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        self.files.list(folder)
    }

    fn kind(&self, path: &str) -> Option<EntryKind> {
        self.files.kind(path)
    }

    fn home(&self) -> Option<String> {
        self.files.home()
    }
}

impl Patch {
    /// Takes in another patch, unless the two touch. Gives whether it did.
    pub(super) fn join(&mut self, other: Patch) -> bool {
        let touches = |((file, start), splice): (&(String, usize), &Splice)| {
            let before = self.0.range((file.clone(), 0)..=(file.clone(), splice.end)).next_back();
            before.is_some_and(|(_, before)| before.end >= *start)
        };
        let is_apart = !other.0.iter().any(touches);
        if is_apart {
            self.0.extend(other.0);
        }
        is_apart
    }

    /// The file and the range of each edit, before it is made.
    pub(super) fn ranges(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.0.iter().map(|((file, start), splice)| (file.as_str(), *start..splice.end))
    }

    pub(super) fn shifts(&self) -> Shifts<'_> {
        let mut shifts: BTreeMap<&str, Vec<Shift>> = BTreeMap::new();
        for ((file, start), splice) in &self.0 {
            let in_file = shifts.entry(file).or_default();
            let moved = in_file.last().map_or(*start, |last| last.new.end + (start - last.old.end));
            in_file.push(Shift { old: *start..splice.end, new: moved..moved + splice.text.len() });
        }
        Shifts(shifts)
    }
}

/// Where the text of each file stands after a patch.
pub(super) struct Shifts<'a>(BTreeMap<&'a str, Vec<Shift>>);

struct Shift {
    old: Range<usize>,
    new: Range<usize>,
}

impl Shifts<'_> {
    /// Where the byte at an offset goes. One that was replaced goes to the start of its replacement.
    pub(super) fn offset(&self, file: &str, offset: usize) -> usize {
        match self.last_from(file, offset) {
            Some(shift) if offset < shift.old.end => shift.new.start,
            Some(shift) => shift.new.end + (offset - shift.old.end),
            None => offset,
        }
    }

    /// Where a range goes. It grows by any new text at its edges.
    pub(super) fn range(&self, file: &str, range: &Range<usize>) -> Range<usize> {
        let moved = |offset, edge: fn(&Shift) -> usize| match self.last_from(file, offset) {
            Some(shift) if offset <= shift.old.end => edge(shift),
            _ => self.offset(file, offset),
        };
        moved(range.start, |shift| shift.new.start)..moved(range.end, |shift| shift.new.end)
    }

    fn last_from(&self, file: &str, offset: usize) -> Option<&Shift> {
        let shifts = self.0.get(file)?;
        shifts[..shifts.partition_point(|shift| shift.old.start <= offset)].last()
    }
}

/// Turns an offset in a file's text into one in its bytes. They differ after each byte that is not UTF-8, as in a
/// comment saved in Latin-1. Holds both offsets of the start of each stretch that is UTF-8.
struct ByteOffsets(Vec<(usize, usize)>);

impl ByteOffsets {
    fn of(bytes: &[u8]) -> Self {
        let mut starts = vec![(0, 0)];
        let (mut in_text, mut in_bytes) = (0, 0);
        for chunk in bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()) {
            in_text += chunk.valid().len() + char::REPLACEMENT_CHARACTER.len_utf8();
            in_bytes += chunk.valid().len() + chunk.invalid().len();
            starts.push((in_text, in_bytes));
        }
        Self(starts)
    }

    fn get(&self, offset: usize) -> usize {
        let (in_text, in_bytes) = self.0[self.0.partition_point(|(in_text, _)| *in_text <= offset) - 1];
        in_bytes + (offset - in_text)
    }
}
