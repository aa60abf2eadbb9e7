//! The tokens of native syntax, outside the literal text of templates.

use std::ops::Range;

use unicode_ident::{is_xid_continue, is_xid_start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Identifier,
    Number,
    /// The `"` that opens a string.
    Quote,
    /// `<<MARKER` and its line break.
    Heredoc,
    OpenBrace,
    CloseBrace,
    /// `~}`
    StripBrace,
    OpenBracket,
    CloseBracket,
    OpenParen,
    CloseParen,
    Comma,
    Dot,
    Ellipsis,
    Colon,
    DoubleColon,
    Equals,
    Arrow,
    Question,
    Bang,
    Minus,
    Star,
    /// A binary operator other than `-` and `*`.
    Operator,
    Newline,
    End,
    /// A character that starts no token.
    Stray,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

impl Token {
    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// Whether the text can be written as a bare name.
pub(crate) fn is_identifier(text: &str) -> bool {
    !text.is_empty() && identifier_length(text) == text.len()
}

/// For each byte, whether it is ASCII and may stand inside an identifier.
const IN_IDENTIFIER: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0_u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
        byte += 1;
    }
    table
};

/// The length of the identifier that the text starts with, or 0.
fn identifier_length(text: &str) -> usize {
    if text.starts_with(|c| c == '_' || is_xid_start(c)) { identifier_end(text, 0) } else { 0 }
}

/// Where the identifier that reaches `at` ends.
#[inline]
fn identifier_end(text: &str, mut at: usize) -> usize {
    let bytes = text.as_bytes();
    while at < bytes.len() && IN_IDENTIFIER[usize::from(bytes[at])] {
        at += 1;
    }
    if bytes.get(at).is_none_or(u8::is_ascii) {
        return at;
    }
    text[at..].find(|c| c != '-' && !is_xid_continue(c)).map_or(text.len(), |more| at + more)
}

/// The first token at or after `from`. Blanks and comments are skipped; the line break after a comment is a token.
pub(crate) fn token_at(text: &str, from: usize) -> Token {
    let start = skip_blanks(text.as_bytes(), from);
    let rest = &text.as_bytes()[start..];
    let (kind, length) = match rest {
        [] => (Kind::End, 0),
        [b'a'..=b'z', ..] => (Kind::Identifier, identifier_end(text, start + 1) - start),
        [b'\n', ..] => (Kind::Newline, 1),
        [b'\r', b'\n', ..] => (Kind::Newline, 2),
        [b'"', ..] => (Kind::Quote, 1),
        [b'{', ..] => (Kind::OpenBrace, 1),
        [b'}', ..] => (Kind::CloseBrace, 1),
        [b'~', b'}', ..] => (Kind::StripBrace, 2),
        [b'[', ..] => (Kind::OpenBracket, 1),
        [b']', ..] => (Kind::CloseBracket, 1),
        [b'(', ..] => (Kind::OpenParen, 1),
        [b')', ..] => (Kind::CloseParen, 1),
        [b',', ..] => (Kind::Comma, 1),
        [b'.', b'.', b'.', ..] => (Kind::Ellipsis, 3),
        [b'.', ..] => (Kind::Dot, 1),
        [b':', b':', ..] => (Kind::DoubleColon, 2),
        [b':', ..] => (Kind::Colon, 1),
        [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] => (Kind::Operator, 2),
        [b'=', b'>', ..] => (Kind::Arrow, 2),
        [b'=', ..] => (Kind::Equals, 1),
        [b'?', ..] => (Kind::Question, 1),
        [b'!', ..] => (Kind::Bang, 1),
        [b'-', ..] => (Kind::Minus, 1),
        [b'*', ..] => (Kind::Star, 1),
        [b'<', b'<', ..] => {
            heredoc_opening(&text[start..]).map_or((Kind::Operator, 1), |length| (Kind::Heredoc, length))
        }
        [b'+' | b'/' | b'%' | b'<' | b'>', ..] => (Kind::Operator, 1),
        [b'0'..=b'9', ..] => (Kind::Number, number_length(rest)),
        _ => match identifier_length(&text[start..]) {
            0 => (Kind::Stray, text.ceil_char_boundary(start + 1) - start),
            length => (Kind::Identifier, length),
        },
    };
    Token { kind, start, end: start + length }
}

fn skip_blanks(bytes: &[u8], mut at: usize) -> usize {
    loop {
        while matches!(bytes.get(at), Some(b' ' | b'\t')) {
            at += 1;
        }
        match comment_length(&bytes[at..]) {
            Some(length) => at += length,
            None => return at,
        }
    }
}

/// The length of the comment that the text starts with. One that never ends is none.
#[inline]
pub(super) fn comment_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'#', ..] | [b'/', b'/', ..] => Some(line_length(bytes)),
        [b'/', b'*', inside @ ..] => memchr::memmem::find(inside, b"*/").map(|length| length + 4),
        _ => None,
    }
}

/// The number of bytes before the first line break.
pub(crate) fn line_length(bytes: &[u8]) -> usize {
    memchr::memchr(b'\n', bytes).map_or(bytes.len(), |end| end - usize::from(bytes[..end].ends_with(b"\r")))
}

/// The word that ends the heredoc which this text opens, or tries to. Empty if there is none.
pub(crate) fn heredoc_marker(opening: &str) -> &str {
    let marker = opening[2..].trim_start_matches(['-', '~', ' ', '"', '\'']);
    &marker[..identifier_length(marker)]
}

fn heredoc_opening(text: &str) -> Option<usize> {
    let marker = if text.starts_with("<<-") { 3 } else { 2 };
    let end = marker + identifier_length(&text[marker..]);
    match text.as_bytes()[end..] {
        [b'\n', ..] if end > marker => Some(end + 1),
        [b'\r', b'\n', ..] if end > marker => Some(end + 2),
        _ => None,
    }
}

/// Takes in any number of dots and exponents, so that `1.2.3` is one bad number.
fn number_length(bytes: &[u8]) -> usize {
    let (mut at, mut length) = (0, 0);
    loop {
        at += match bytes[at..] {
            [b'.', ..] => {
                at += 1;
                continue;
            }
            [b'0'..=b'9', ..] => 1,
            [b'e' | b'E', b'0'..=b'9', ..] => 2,
            [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 3,
            _ => return length,
        };
        length = at;
    }
}
