//! Where to go on after a mistake. Brackets decide where they balance, and indentation where they do not.

use super::Scanner;
use super::advice::line_start;
use super::template::heredoc_marker;
use crate::syntax::token::{Kind, Token, line_length, token_at};

/// Top-level blocks without labels; any other is known by its quoted label.
const UNLABELLED: [&str; 5] = ["locals", "terraform", "moved", "import", "removed"];
/// Labelled blocks that belong inside another, however they are indented.
const NESTED: [&str; 4] = ["dynamic", "provisioner", "backend", "provider_meta"];

/// How many lines ahead the end of a quoted string is looked for.
const LONGEST_STRING: usize = 100;

/// Tokens of text that may be broken. A string or heredoc is one token, closed or not.
struct Loose<'a> {
    text: &'a str,
    at: usize,
    /// The width of the blanks that start the current line.
    indent: usize,
    starts_line: bool,
    /// No search for the marker of a heredoc has failed yet. One that fails reads all the rest of the text.
    seeks_markers: bool,
}

#[derive(Clone, Copy)]
struct Placed {
    token: Token,
    indent: usize,
    starts_line: bool,
}

impl<'a> Loose<'a> {
    fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, indent: indent_of(&text[line_start(text, at)..]), starts_line: false, seeks_markers: true }
    }

    fn string_end(&self, mut at: usize) -> usize {
        let bytes = self.text.as_bytes();
        let mut braces = 0_usize;
        loop {
            match bytes[at..] {
                [] => return at,
                [b'\n', ..] => return self.later_closing_quote(at).unwrap_or(at),
                [b'"', ..] if braces == 0 => return at + 1,
                [b'\\', b'"' | b'\\', ..] => at += 1,
                [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => at += 2,
                [b'$' | b'%', b'{', ..] => (braces, at) = (braces + 1, at + 1),
                [b'{', ..] if braces > 0 => braces += 1,
                [b'}', ..] => braces = braces.saturating_sub(1),
                _ => {}
            }
            at += 1;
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

fn is_top_level_block(text: &str, at: usize) -> bool {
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

fn closer_of(kind: Kind) -> Option<Kind> {
    match kind {
        Kind::OpenBrace => Some(Kind::CloseBrace),
        Kind::OpenBracket => Some(Kind::CloseBracket),
        Kind::OpenParen => Some(Kind::CloseParen),
        _ => None,
    }
}

fn is_closer(kind: Kind) -> bool {
    matches!(kind, Kind::CloseBrace | Kind::CloseBracket | Kind::CloseParen)
}

fn wants_operand(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Operator | Minus | Star | Bang | Question | Colon | Equals | Dot)
}

impl Scanner<'_> {
    pub(super) fn starts_top_level_block(&self, first: Token) -> bool {
        is_top_level_block(self.source.text, first.start)
    }

    /// The start of the first top-level block after `from`, or the end of the text.
    pub(super) fn next_top_level_block(&self, from: usize) -> usize {
        let mut starts = Loose::new(self.source.text, from).map(|placed| placed.token.start);
        starts.find(|&at| is_top_level_block(self.source.text, at)).unwrap_or(self.source.text.len())
    }

    /// Where the item after this broken one starts, or the brace that closes their block.
    pub(super) fn item_end(&self, first: Token) -> usize {
        let text = self.source.text;
        let tokens = Loose::new(text, first.start);
        let own_indent = tokens.indent;
        let mut open: Vec<Kind> = Vec::new();
        // The first line that looks like the next item. It is the answer if the brackets never balance.
        let mut sibling = None;
        let (mut indented, mut previous) = (false, first.kind);
        for Placed { token, indent, starts_line } in tokens {
            if starts_line {
                let named = matches!(token.kind, Kind::Identifier | Kind::Quote);
                let defines =
                    named && matches!(token_at(text, token.end).kind, Kind::Equals | Kind::OpenBrace | Kind::Quote);
                let closes = token.kind == Kind::CloseBrace;
                let leaves = indent < own_indent && (closes || defines && (sibling.is_some() || indented));
                if leaves || is_top_level_block(text, token.start) {
                    return if open.is_empty() { token.start } else { sibling.unwrap_or(token.start) };
                }
                let follows =
                    indent <= own_indent && (defines || named && indent == own_indent && !wants_operand(previous));
                if open.is_empty() && (follows || closes && !indented) {
                    return token.start;
                } else if follows && defines && own_indent > 0 {
                    sibling.get_or_insert(token.start);
                }
                indented |= indent > own_indent;
            }
            previous = token.kind;
            if let Some(closer) = closer_of(token.kind) {
                open.push(closer);
            } else if is_closer(token.kind) {
                // A closer of another kind ends the few brackets that were left open inside its own.
                match open.iter().rev().take(4).position(|&closer| closer == token.kind) {
                    Some(inner) => open.truncate(open.len() - inner - 1),
                    None if token.kind == Kind::CloseBrace && starts_line && !indented => {
                        return sibling.unwrap_or(token.start);
                    }
                    None => {}
                }
            }
        }
        sibling.unwrap_or(text.len())
    }

    /// If this bracket is never closed, where its closer most likely belongs.
    pub(super) fn missing_closer(&self, bracket: Token) -> Option<usize> {
        let text = self.source.text;
        let tokens = Loose::new(text, bracket.end);
        let own_indent = tokens.indent;
        let (mut depth, mut previous, mut place) = (0_usize, bracket.end, None);
        for Placed { token, indent, starts_line } in tokens {
            if starts_line && (indent < own_indent || is_top_level_block(text, token.start)) {
                break;
            }
            if starts_line && indent == own_indent && !is_closer(token.kind) {
                place.get_or_insert(previous);
            }
            if closer_of(token.kind).is_some() {
                depth += 1;
            } else if is_closer(token.kind) && depth > 0 {
                depth -= 1;
            } else if Some(token.kind) == closer_of(bracket.kind) {
                return None;
            } else if is_closer(token.kind) {
                break;
            }
            previous = token.end;
        }
        Some(place.unwrap_or(previous))
    }

    /// For a block that is not closed before `end`: its own brace, and the one that indentation shows to be left open.
    pub(super) fn unbalanced_braces(&self, first: Token, end: usize) -> (Option<Token>, Option<Token>) {
        let mut open: Vec<Placed> = Vec::new();
        let mut culprit = None;
        for placed in Loose::new(self.source.text, first.start).take_while(|placed| placed.token.start < end) {
            match placed.token.kind {
                Kind::OpenBrace => open.push(placed),
                Kind::CloseBrace => {
                    let opener = open.pop().filter(|opener| placed.starts_line && opener.indent > placed.indent);
                    culprit = culprit.or(opener.map(|opener| opener.token));
                }
                _ => {}
            }
        }
        (open.first().map(|placed| placed.token), culprit)
    }
}
