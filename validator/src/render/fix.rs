//! A fix as users see it: exact replacements in named files.

use std::ops::Range;

use super::Location;
use crate::diagnostic::{self, Certainty};
use crate::source::{Sources, Span};

/// Edits that mend a finding. They are made together or not at all.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fix {
    pub certainty: Certainty,
    /// In order of place. No two overlap.
    pub edits: Vec<Edit>,
}

/// New text for a range of a file. An empty range inserts, and empty text removes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Edit {
    pub location: Location,
    /// With the line ends of that file.
    pub replacement: String,
}

impl Fix {
    /// Nothing, if any of its edits cannot be made as the text stands.
    pub(super) fn placed(fix: diagnostic::Fix, sources: &Sources) -> Option<Self> {
        let placed = fix.edits.into_iter().map(|edit| Edit::placed(edit, fix.fits_json, sources));
        let mut edits: Vec<Edit> = placed.collect::<Option<_>>()?;
        edits.sort_by_key(|edit| (edit.location.source.id, edit.location.range.start, edit.location.range.end));
        let overlap = |pair: &[Edit]| {
            let (first, second) = (&pair[0].location, &pair[1].location);
            first.source.id == second.source.id && first.range.end > second.range.start
        };
        (!edits.is_empty() && !edits.windows(2).any(overlap)).then_some(Self { certainty: fix.certainty, edits })
    }
}

impl Edit {
    fn placed(edit: diagnostic::Edit, fits_json: bool, sources: &Sources) -> Option<Self> {
        let replace = |span, text| Self::placed(diagnostic::Edit::Replace { span, text }, fits_json, sources);
        match edit {
            diagnostic::Edit::ReplaceGap { span, text } => {
                replace(span, text).filter(|edit| !edit.location.source.slice(span).contains(['#', '/']))
            }
            diagnostic::Edit::Swap { within, from, text } => {
                let after = sources.get(within.file).slice(within).trim_start().strip_prefix(from)?.len();
                let end = within.end as usize - after;
                replace(Span::new(within.file, end - from.len_utf8()..end), text)
            }
            diagnostic::Edit::Replace { span, text } => {
                let location = Location::new(span, sources);
                let replacement = if ends_lines_with_crlf(&location) { text.replace('\n', "\r\n") } else { text };
                (fits_json || !location.file().ends_with(".json")).then_some(Self { location, replacement })
            }
            diagnostic::Edit::Rename { within, from, to } => {
                let Location { source, range } = Location::new(within, sources);
                // As in Terraform, a span in a JSON string falls short by the escapes before it.
                let rest =
                    || source.path.ends_with(".json").then(|| range.start..end_of_string(&source.text, range.end));
                let range = only_word(&source.text, range.clone(), &from)
                    .or_else(|| only_word(&source.text, rest()?, &from))?;
                // Any other character might need an escape.
                let is_plain = to.chars().all(|c| is_in_word(c) || "./:".contains(c));
                is_plain.then_some(Self { location: Location { source, range }, replacement: to })
            }
        }
    }
}

/// Judged by the line itself, or by the one before it if it is the last.
fn ends_lines_with_crlf(at: &Location) -> bool {
    let (before, after) = at.source.text.split_at(at.range.start);
    let line_feed = after.find('\n').map(|found| before.len() + found).or_else(|| before.rfind('\n'));
    line_feed.is_some_and(|line_feed| at.source.text[..line_feed].ends_with('\r'))
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

/// The first quote from an offset on that has no backslash before it.
fn end_of_string(text: &str, from: usize) -> usize {
    let mut quotes = text[from..].match_indices('"').map(|(at, _)| from + at);
    quotes.find(|&at| !text[..at].ends_with('\\')).unwrap_or(from)
}

/// Where `word` stands in a range of `text` as a whole word, if it does so exactly once.
fn only_word(text: &str, within: Range<usize>, word: &str) -> Option<Range<usize>> {
    let starts = text[within.clone()].match_indices(word).map(|(at, _)| within.start + at);
    let mut found = (starts.map(|start| start..start + word.len()))
        .filter(|range| !text[..range.start].ends_with(is_in_word) && !text[range.end..].starts_with(is_in_word));
    found.next().filter(|_| !word.is_empty() && found.next().is_none())
}
