//! The layout of a file: indentation, and what stands between two pieces of code.

use std::sync::Arc;

use super::Replacements;
use crate::source::{SourceFile, Sources, Span};
use crate::syntax::is_identifier;

pub(super) struct FileText(Arc<SourceFile>);

impl FileText {
    /// The file of a span, unless it is JSON, where blocks and arguments are written alike.
    pub(super) fn of(span: Span, sources: &Sources) -> Option<Self> {
        Some(Self(sources.get(span.file))).filter(|text| !text.0.path.ends_with(".json"))
    }

    pub(super) fn get(&self, span: Span) -> &str {
        self.0.slice(span)
    }

    /// The line that holds an offset, without its line break.
    pub(super) fn line(&self, offset: u32) -> Span {
        Span::new(self.0.id, self.0.line_range(self.0.line_of(offset as usize)))
    }

    /// Of the line on which a span starts.
    pub(super) fn indentation(&self, span: Span) -> &str {
        let line = self.get(self.line(span.start));
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// One level of indentation, in the style of that line.
    pub(super) fn level(&self, span: Span) -> &'static str {
        if self.indentation(span).starts_with('\t') { "\t" } else { "  " }
    }

    /// For a span that holds only white space, punctuation and comments.
    pub(super) fn has_comment(&self, gap: Span) -> bool {
        self.get(gap).contains(['#', '/'])
    }

    /// The comma in such a span, if it has one outside its comments.
    pub(super) fn comma(&self, gap: Span) -> Option<Span> {
        let mut rest = self.get(gap).trim_start();
        while !rest.starts_with(',') {
            rest = rest.split_once(if rest.starts_with("/*") { "*/" } else { "\n" })?.1.trim_start();
        }
        let start = gap.end - rest.len() as u32;
        Some(Span { start, end: start + 1, ..gap })
    }

    /// The span, or its whole lines if nothing else stands on them.
    pub(super) fn with_its_lines(&self, span: Span) -> Span {
        let (first, last) = (self.line(span.start), self.line(span.end));
        let is_blank = |gap| self.get(gap).trim().is_empty();
        if !is_blank(first.before().between(span)) || !is_blank(span.between(last.after())) {
            return span;
        }
        let line_break = self.0.text[last.end as usize..].find('\n').map_or(0, |at| at + 1);
        Span { end: last.end + line_break as u32, ..first }
    }

    /// The code under a span with these replacements made in it, and `\n` for each line break.
    pub(super) fn edited(&self, span: Span, mut replacements: Replacements) -> String {
        replacements.sort_by_key(|(span, _)| *span);
        let (mut code, mut done) = (String::new(), span.before());
        for (old, new) in &replacements {
            code.extend([self.get(done.between(*old)), new]);
            done = *old;
        }
        (code + self.get(done.between(span.after()))).replace("\r\n", "\n")
    }
}

/// Moves the later lines of some code from one indentation to another. Those of a heredoc are its value, and stay.
pub(super) fn moved(code: &str, from: &str, to: &str) -> String {
    let (mut lines, mut heredocs) = (Vec::new(), Vec::new());
    for line in code.split('\n') {
        let may_move = !lines.is_empty() && !line.is_empty() && heredocs.is_empty();
        lines.push(line.strip_prefix(from).filter(|_| may_move).map_or(line.into(), |rest| format!("{to}{rest}")));
        heredocs.pop_if(|marker| *marker == line.trim());
        let marker = line.rsplit_once("<<").map(|(_, marker)| marker.trim_start_matches('-'));
        heredocs.extend(marker.filter(|marker| is_identifier(marker)));
    }
    lines.join("\n")
}

/// What lies between the two brackets that a span starts and ends with.
pub(super) fn inside(brackets: Span) -> Span {
    Span { start: brackets.start + 1, end: brackets.end - 1, ..brackets }
}

/// The spans before, between and after some items, which are in order.
pub(super) fn gaps(whole: Span, items: impl IntoIterator<Item = Span>) -> Vec<Span> {
    let mut done = whole.before();
    let ends = items.into_iter().chain([whole.after()]);
    ends.map(|item| std::mem::replace(&mut done, item).between(item)).collect()
}
