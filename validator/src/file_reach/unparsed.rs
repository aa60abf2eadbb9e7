//! The same question about text that our parser refuses, and that some release may still accept.

use super::{Renderers, is_file_function, stays_inside};

/// Whatever looks like a call of a file function must be of one that only reads, with a plain path in quotes.
pub(super) fn may_read_outside(text: &str, renderers: Renderers) -> bool {
    [text, &unescaped(text)].into_iter().any(|text| {
        let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let mut rest = text;
        while let Some(start) = rest.find(is_word) {
            let length = rest[start..].find(|c| !is_word(c)).unwrap_or(rest.len() - start);
            let (word, after) = rest[start..].split_at(length);
            rest = after;
            // A comment may stand before the bracket.
            let is_called = ["(", "/*", "//", "#"].iter().any(|sign| after.trim_start().starts_with(sign));
            let leaves = match word {
                "template_file" => renderers.template_file,
                "templatestring" => is_called && renderers.templatestring,
                "templatefile" | "fileset" => is_called,
                _ => is_called && is_file_function(word) && plain_path(after).is_none_or(|path| !stays_inside(path)),
            };
            if leaves {
                return true;
            }
        }
        false
    })
}

/// `a/b`, from `("a/b")` or `("${path.module}/a/b")`.
fn plain_path(arguments: &str) -> Option<&str> {
    let (path, after) = arguments.strip_prefix("(\"")?.split_once('"')?;
    let path = path.strip_prefix("${path.module}/").unwrap_or(path);
    (after.starts_with(')') && !path.contains(['$', '%'])).then_some(path)
}

/// With the escapes resolved by which JSON and 0.11 can spell a call.
fn unescaped(text: &str) -> String {
    let mut pieces = text.split('\\');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (digits, radix) = match piece.bytes().next() {
            Some(b'x') => (1..3, 16),
            Some(b'u') => (1..5, 16),
            Some(b'U') => (1..9, 16),
            Some(b'n' | b'r' | b't') => {
                plain.extend([" ", &piece[1..]]);
                continue;
            }
            _ => (0..3, 8),
        };
        let letter = piece.get(digits.clone()).and_then(|it| char::from_u32(u32::from_str_radix(it, radix).ok()?));
        plain.extend(letter);
        plain.push_str(if letter.is_some() { &piece[digits.end..] } else { piece });
    }
    plain
}
