//! Blanks comments and literal text, so that brackets and names can be found by plain search.

use super::pattern;

#[derive(Clone, Copy, PartialEq)]
enum Frame {
    /// Holds the byte that closes it.
    Bracket(u8),
    Quote,
    Heredoc,
    Comment,
}

/// Reads code line by line, and recovers from strings and brackets that are never closed.
#[derive(Default)]
pub(in crate::author::import) struct Scanner {
    open: Vec<Frame>,
    /// The closing marker, and how many frames were open before it.
    heredoc: Option<(String, usize)>,
}

/// One line, with the same length as the original.
pub(in crate::author::import) struct Masked {
    /// Comments and literal text are spaces. A heredoc stands between `(` and `)`.
    pub code: String,
    /// Where a `#` or `//` comment starts.
    pub comment: Option<usize>,
}

impl Scanner {
    pub(in crate::author::import) fn is_balanced(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether the next line is part of a heredoc or a comment.
    pub(in crate::author::import) fn in_literal(&self) -> bool {
        self.heredoc.is_some() || self.open.last() == Some(&Frame::Comment)
    }

    /// Whether the next line stands directly between braces.
    pub(in crate::author::import) fn in_braces(&self) -> bool {
        self.open.last() == Some(&Frame::Bracket(b'}'))
    }

    /// What would close everything that is open, innermost first.
    pub(in crate::author::import) fn closers(&self) -> Vec<String> {
        let closer = |frame: &Frame| match frame {
            Frame::Bracket(byte) => char::from(*byte).to_string(),
            Frame::Quote => "\"".to_owned(),
            Frame::Heredoc => self.heredoc.as_ref().map(|(marker, _)| marker.clone()).unwrap_or_default(),
            Frame::Comment => "*/".to_owned(),
        };
        self.open.iter().rev().map(closer).collect()
    }

    pub(in crate::author::import) fn line(&mut self, line: &str) -> Masked {
        let bytes = line.as_bytes();
        let mut code = vec![b' '; bytes.len()];
        let mut comment = None;
        let mut at = 0;
        if let Some((_, depth)) = self.heredoc.take_if(|(marker, _)| line.trim() == marker) {
            self.open.truncate(depth);
            code[0] = b')';
            at = bytes.len();
        }
        let mut first_quote: Option<usize> = None;
        while at < bytes.len() {
            let rest = &bytes[at..];
            at += match self.open.last() {
                Some(Frame::Comment) if rest.starts_with(b"*/") => self.close(2),
                Some(Frame::Comment) => 1,
                Some(Frame::Quote | Frame::Heredoc) => self.literal(rest, &mut code[at..]),
                _ if rest[0] == b'#' || rest.starts_with(b"//") => {
                    comment = Some(at);
                    break;
                }
                _ => {
                    if rest[0] == b'"' {
                        first_quote = Some(first_quote.map_or(self.open.len(), |depth| depth.min(self.open.len())));
                    }
                    self.code(line, at, &mut code[at..])
                }
            };
        }
        if self.open.last() == Some(&Frame::Quote) {
            self.open.truncate(first_quote.unwrap_or(usize::MAX).min(self.open.len() - 1));
        }
        Masked { code: code.into_iter().map(char::from).collect(), comment }
    }

    fn close(&mut self, length: usize) -> usize {
        self.open.pop();
        length
    }

    /// Takes one step inside a string, and returns its length.
    fn literal(&mut self, rest: &[u8], code: &mut [u8]) -> usize {
        let quoted = self.open.last() == Some(&Frame::Quote);
        match rest {
            [b'\\', ..] if quoted => 2,
            [b'"', ..] if quoted => {
                code[0] = b'"';
                self.close(1)
            }
            [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => 3,
            [b'$' | b'%', b'{', ..] => {
                code[..2].copy_from_slice(&rest[..2]);
                self.open.push(Frame::Bracket(b'}'));
                2
            }
            _ => 1,
        }
    }

    /// Takes one step outside strings, and returns its length.
    fn code(&mut self, line: &str, at: usize, code: &mut [u8]) -> usize {
        let rest = &line.as_bytes()[at..];
        if rest.starts_with(b"/*") {
            self.open.push(Frame::Comment);
            return 2;
        }
        if rest.starts_with(b"<<")
            && self.heredoc.is_none()
            && let Some(found) = pattern!(r"^<<-?([A-Za-z_][\w-]*)\s*$").captures(&line[at..])
        {
            self.heredoc = Some((found[1].to_owned(), self.open.len()));
            self.open.push(Frame::Heredoc);
            code[0] = b'(';
            return rest.len();
        }
        code[0] = if rest[0].is_ascii() { rest[0] } else { b'_' };
        match rest[0] {
            b'"' => self.open.push(Frame::Quote),
            b'{' => self.open.push(Frame::Bracket(b'}')),
            b'[' => self.open.push(Frame::Bracket(b']')),
            b'(' => self.open.push(Frame::Bracket(b')')),
            b'}' | b']' | b')' => drop(self.open.pop()),
            _ => {}
        }
        1
    }
}

/// A whole text as [`Masked::code`]: ASCII, with every offset unchanged.
pub(in crate::author::import) fn mask(text: &str) -> String {
    let mut scanner = Scanner::default();
    text.split('\n').map(|line| scanner.line(line).code).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::{Scanner, mask};

    #[test]
    fn keeps_interpolations_and_blanks_the_rest() {
        assert_eq!(mask(r#"a = "é{${b["}"]}" # {"#), r#"a = "   ${b[" "]}"    "#);
        assert_eq!(mask("a = <<E\n{ ${b}\nE\n/* {\n*/ c"), "a = (  \n  ${b}\n)\n    \n   c");
    }

    #[test]
    fn an_unclosed_string_ends_with_its_line() {
        let mut scanner = Scanner::default();
        scanner.line("locals {");
        scanner.line(r#"  a = "${var.b""#);
        assert_eq!(scanner.closers(), ["}"]);
    }
}
