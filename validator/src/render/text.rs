//! Draws findings for a terminal or a snapshot.

use std::borrow::Cow;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Finding, Location, Report};
use crate::diagnostic::Severity;

/// A range that spans more lines than this is shown by its first line alone.
const MOST_LINES: usize = 6;

impl Report {
    /// Every finding, drawn, with an empty line between two. Empty when there is none.
    pub fn render(&self, color: bool) -> String {
        self.findings.iter().map(|finding| finding.render(color)).collect::<Vec<_>>().join("\n")
    }
}

impl Finding {
    /// The finding with the code that it points at, ending in a line break. Line ends make no difference to it.
    pub fn render(&self, color: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let title = printable(self.cause.as_ref().unwrap_or(&self.summary));
        let mut group = Group::with_title(level.primary_title(title).id(self.code.name()));
        if let Some(at) = &self.location {
            group = group.element(excerpt(at, AnnotationKind::Primary, None));
        }
        for related in &self.related {
            group = group.element(excerpt(&related.location, AnnotationKind::Context, Some(&related.label)));
        }
        if self.address.is_some() || !self.values.is_empty() {
            let more =
                if self.instances > 1 { format!(", the first of {} instances", self.instances) } else { String::new() };
            let instance = self.address.iter().map(|address| format!("in {address}{more}"));
            let values = self.values.iter().map(|value| format!("{} {}", value.traversal, value.statement));
            let note = instance.chain(values).collect::<Vec<_>>().join("\n");
            group = group.element(Level::NOTE.message(printable(&note).into_owned()));
        }
        if !self.detail.is_empty() {
            group = group.element(Level::NOTE.message(printable(&self.detail)));
        }
        if self.cause.is_some() {
            let note = format!("Terraform reports this as \"{}\".", printable(&self.summary));
            group = group.element(Level::NOTE.message(note));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        let renderer = if color { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group]).lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

fn excerpt<'a>(at: &'a Location, kind: AnnotationKind, label: Option<&'a String>) -> Snippet<'a, Annotation<'a>> {
    let source = &at.source;
    let first = source.line_of(at.range.start);
    let last = source.line_of(at.range.end.saturating_sub(1).max(at.range.start));
    let last = if last - first < MOST_LINES { last } else { first };
    let std::ops::Range { start: from, end: to } = at.lines_up_to(source.line_range(last).start);
    let shown = |end: usize| printable(&source.text[from..end.clamp(from, to)].replace("\r\n", "\n")).into_owned();
    let (text, start, end) = (shown(to), shown(at.range.start).len(), shown(at.range.end).len());
    let range = text.floor_char_boundary(start)..text.floor_char_boundary(end);
    Snippet::source(text + "\n")
        .path(printable(at.file()))
        .line_start(first)
        .annotation(kind.span(range).label(label.map(|label| printable(label))))
}

/// Text that is safe to show on a terminal: every control character but the tab and the line feed is spelt out.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let spell = |c: char| if is_control(c) { c.escape_unicode().to_string() } else { c.to_string() };
    text.chars().map(spell).collect::<String>().into()
}

/// Includes the characters that reverse the direction of text.
pub(super) fn is_control(c: char) -> bool {
    c.is_control() && c != '\n' && c != '\t' || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
