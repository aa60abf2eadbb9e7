//! Goes over the tokens of text that may be broken, for its brackets and its indentation.

use super::advice::line_start;
use crate::syntax::lexer::{Kind, TextKind, Token, heredoc_marker, line_length, text_at, token_at};

/// Top-level blocks without labels; any other is known by its quoted label.
const UNLABELLED: [&str; 5] = ["locals", "terraform", "moved", "import", "removed"];
/// Labelled blocks that belong inside another, however they are indented.
const NESTED: [&str; 4] = ["dynamic", "provisioner", "backend", "provider_meta"];

/// How many lines ahead the end of a quoted string is looked for.
const LONGEST_STRING: usize = 100;

/// Tokens of text that may be broken. A string or heredoc is one token, closed or not.
pub(in crate::syntax) struct Loose<'a> {
    text: &'a str,
    at: usize,
    /// The width of the blanks that start the current line.
    pub indent: usize,
    starts_line: bool,
    /// No search for the marker of a heredoc has failed yet. One that fails reads all the rest of the text.
    seeks_markers: bool,
}

#[derive(Clone, Copy)]
pub(in crate::syntax) struct Placed {
    pub token: Token,
    pub indent: usize,
    pub starts_line: bool,
}

impl<'a> Loose<'a> {
    pub(in crate::syntax) fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, indent: indent_of(&text[line_start(text, at)..]), starts_line: false, seeks_markers: true }
    }

    fn string_end(&self, mut at: usize) -> usize {
        let mut braces = 0_usize;
        loop {
            let (kind, end) = text_at(self.text, at, true);
            match kind {
                TextKind::End => return at,
                TextKind::LineFeed => return self.later_closing_quote(at).unwrap_or(at),
                TextKind::Quote if braces == 0 => return end,
                TextKind::Sequence => braces += 1,
                TextKind::Plain => {
                    braces = self.text[at..end].bytes().fold(braces, |braces, byte| match byte {
                        b'{' if braces > 0 => braces + 1,
                        b'}' => braces.saturating_sub(1),
                        _ => braces,
                    });
                }
                _ => {}
            }
            at = end;
        }
    }

    /// The end of a string that was meant to run over several lines: a later line that ends with an unpaired quote.
    fn later_closing_quote(&self, from: usize) -> Option<usize> {
        let unpaired = |line: &str| (line.matches('"').count() - line.matches("\\\"").count()) % 2 == 1;
        let (at, line) = self
            .lines(from)
            .take(LONGEST_STRING)
            .find(|&(at, line)| unpaired(line) || is_top_level_block(self.text, at))?;
        let closed = line.trim_end().trim_end_matches([',', ')', ']']);
        (unpaired(line) && closed.ends_with('"')).then_some(at + closed.len())
    }

    /// Each line that begins after `from`, and where.
    fn lines(&self, from: usize) -> impl Iterator<Item = (usize, &'a str)> {
        let text = self.text;
        let starts = memchr::memchr_iter(b'\n', &text.as_bytes()[from..]).map(move |end| from + end + 1);
        starts.map(move |at| (at, &text[at..at + line_length(&text.as_bytes()[at..])]))
    }

    /// Where the heredoc that opens here ends, or was meant to: at its marker, or else before the next top-level block.
    fn heredoc_end(&mut self, start: usize) -> usize {
        let marker = heredoc_marker(&self.text[start..]);
        let exact = if self.seeks_markers { self.lines(start).find(|(_, line)| line.trim() == marker) } else { None };
        self.seeks_markers = exact.is_some();
        let near = || {
            self.lines(start).find(|(at, line)| line.trim().starts_with(marker) || is_top_level_block(self.text, *at))
        };
        match exact.or_else(near) {
            Some((at, line)) => line.find(marker).map_or(at - 1, |column| at + column + marker.len()),
            None => self.text.len(),
        }
    }
}

impl Iterator for Loose<'_> {
    type Item = Placed;

    fn next(&mut self) -> Option<Placed> {
        let mut token = token_at(self.text, self.at);
        while token.kind == Kind::Newline {
            (self.indent, self.starts_line) = (indent_of(&self.text[token.end..]), true);
            token = token_at(self.text, token.end);
        }
        let rest = &self.text[token.start..];
        match token.kind {
            Kind::End => return None,
            Kind::Quote => token.end = self.string_end(token.end),
            Kind::Operator if rest.starts_with("/*") => token.end = self.text.len(),
            _ if rest.starts_with("<<") && !heredoc_marker(rest).is_empty() => {
                token.end = self.heredoc_end(token.start)
            }
            _ => {}
        }
        self.at = token.end;
        Some(Placed { token, indent: self.indent, starts_line: std::mem::take(&mut self.starts_line) })
    }
}

fn indent_of(line: &str) -> usize {
    line.bytes()
        .map_while(|byte| [(b' ', 1), (b'\t', 2)].iter().find(|blank| blank.0 == byte).map(|blank| blank.1))
        .sum()
}

pub(super) fn is_top_level_block(text: &str, at: usize) -> bool {
    if !(at == 0 || text.as_bytes()[at - 1] == b'\n') || !text[at..].starts_with(char::is_alphabetic) {
        return false;
    }
    let kind = token_at(text, at);
    let line = &text[at..at + line_length(&text.as_bytes()[at..])];
    match token_at(text, kind.end).kind {
        Kind::Quote => !NESTED.contains(&&text[kind.range()]) && line.contains('{'),
        Kind::OpenBrace => UNLABELLED.contains(&&text[kind.range()]),
        _ => false,
    }
}

pub(super) fn closer_of(kind: Kind) -> Option<Kind> {
    match kind {
        Kind::OpenBrace => Some(Kind::CloseBrace),
        Kind::OpenBracket => Some(Kind::CloseBracket),
        Kind::OpenParen => Some(Kind::CloseParen),
        _ => None,
    }
}

/// How many brackets are open after a token.
pub(in crate::syntax) fn depth_after(depth: usize, token: Token) -> usize {
    (depth + usize::from(closer_of(token.kind).is_some())).saturating_sub(is_closer(token.kind).into())
}

pub(super) fn is_closer(kind: Kind) -> bool {
    matches!(kind, Kind::CloseBrace | Kind::CloseBracket | Kind::CloseParen)
}
