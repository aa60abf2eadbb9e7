//! The tokens of the literal text in quoted strings, heredocs and template files.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextKind {
    /// Text that stands for itself.
    Plain,
    /// `$${` or `%%{`, which stands for its last two characters.
    Doubled,
    /// `${` or `%{`
    Sequence,
    /// Between quotes: a backslash, with the quote or backslash that it may escape.
    Backslash,
    /// Between quotes: the closing one.
    Quote,
    /// Between quotes: a carriage return.
    Return,
    LineFeed,
    End,
}

/// The token that starts at `at`, and where it ends.
pub(crate) fn text_at(text: &str, at: usize, quoted: bool) -> (TextKind, usize) {
    let rest = &text.as_bytes()[at..];
    let (kind, length) = match rest {
        [] => (TextKind::End, 0),
        [b'\n', ..] => (TextKind::LineFeed, 1),
        [b'$' | b'%', b'{', ..] => (TextKind::Sequence, 2),
        [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => (TextKind::Doubled, 3),
        [b'"', ..] if quoted => (TextKind::Quote, 1),
        [b'\r', ..] if quoted => (TextKind::Return, 1),
        [b'\\', b'"' | b'\\', ..] if quoted => (TextKind::Backslash, 2),
        [b'\\', ..] if quoted => (TextKind::Backslash, 1),
        [_, more @ ..] => {
            let special =
                |byte: &u8| matches!(byte, b'$' | b'%' | b'\n') || quoted && matches!(byte, b'"' | b'\\' | b'\r');
            (TextKind::Plain, 1 + more.iter().position(special).unwrap_or(more.len()))
        }
    };
    (kind, at + length)
}

/// The end of the closing quote, if the string whose text starts at `at` is the usual one: nothing needs resolving.
pub(crate) fn plain_string_end(text: &str, at: usize) -> Option<usize> {
    let rest = &text.as_bytes()[at..];
    let length = memchr::memchr3(b'"', b'{', b'\n', rest).filter(|&end| rest[end] == b'"')?;
    memchr::memchr2(b'\\', b'\r', &rest[..length]).is_none().then_some(at + length + 1)
}
