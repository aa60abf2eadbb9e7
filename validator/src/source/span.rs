//! Source files and byte ranges in them.

use std::sync::{Arc, OnceLock, PoisonError, RwLock};

/// Names one file among the [`Sources`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FileId(u32);

/// A range of bytes in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The limit on file size keeps every offset within 32 bits.
    pub(crate) fn new(file: FileId, range: std::ops::Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    /// From the start of this span to the end of `last`.
    pub(crate) fn to(self, last: Span) -> Self {
        Self { end: last.end, ..self }
    }

    /// What lies between this span and a later one.
    pub(crate) fn between(self, next: Span) -> Self {
        Self { start: self.end, end: next.start, ..self }
    }

    /// The empty span at the start, where an edit can insert.
    pub(crate) fn before(self) -> Self {
        Self { end: self.start, ..self }
    }

    /// The empty span at the end.
    pub(crate) fn after(self) -> Self {
        Self { start: self.end, ..self }
    }

    pub(crate) fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[non_exhaustive]
pub struct Position {
    /// Counted from 1.
    pub line: usize,
    /// In characters as a reader sees them, counted from 1.
    pub column: usize,
    /// Counted from 0.
    pub byte: usize,
}

/// The text of one file, exactly as it was read.
#[derive(Debug)]
pub(crate) struct SourceFile {
    pub id: FileId,
    pub path: String,
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
}

impl SourceFile {
    /// The bytes of a span, pulled inside the file and onto character boundaries.
    pub(crate) fn clamp(&self, span: Span) -> std::ops::Range<usize> {
        let start = self.text.floor_char_boundary(span.start as usize);
        start..self.text.ceil_char_boundary(span.end as usize).max(start)
    }

    pub(crate) fn slice(&self, span: Span) -> &str {
        &self.text[self.clamp(span)]
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let first = self.text.len() - self.text.trim_start_matches('\u{feff}').len();
            let later = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|at| at + 1);
            std::iter::once(first).chain(later).collect()
        })
    }

    /// The number, from 1, of the line that holds a byte.
    pub(crate) fn line_of(&self, byte: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= byte).max(1)
    }

    /// The bytes of a line, without its line break.
    pub(crate) fn line_range(&self, line: usize) -> std::ops::Range<usize> {
        let starts = self.line_starts();
        let start = starts[line - 1];
        let end = starts.get(line).copied().unwrap_or(self.text.len());
        start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len()
    }

    /// `byte` must lie on a character boundary: see [`Self::clamp`].
    pub(crate) fn position(&self, byte: usize) -> Position {
        let line = self.line_of(byte);
        let before = self.text.get(self.line_starts()[line - 1]..byte).unwrap_or_default();
        let width = if before.is_ascii() {
            before.len()
        } else {
            unicode_segmentation::UnicodeSegmentation::graphemes(before, true).count()
        };
        Position { line, column: width + 1, byte }
    }
}

/// Every file read so far. It only grows, so threads can share it.
#[derive(Debug, Default)]
pub(crate) struct Sources(RwLock<Vec<Arc<SourceFile>>>);

impl Sources {
    pub(crate) fn add(&self, path: String, text: String) -> Arc<SourceFile> {
        let mut files = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let id = FileId(files.len() as u32);
        let file = Arc::new(SourceFile { id, path, text, line_starts: OnceLock::new() });
        files.push(file.clone());
        file
    }

    pub(crate) fn get(&self, id: FileId) -> Arc<SourceFile> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)[id.0 as usize].clone()
    }

    /// The code under a span, for quoting in a message.
    pub(crate) fn quote(&self, span: Span) -> String {
        self.get(span.file).slice(span).replace("\r\n", "\n")
    }
}
