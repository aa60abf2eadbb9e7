//! Tells code from comments and literal text, a line at a time, in text that no parser need accept.

use std::ops::Range;

use super::text::{TextKind, text_at};
use super::token::{Kind, comment_length, heredoc_marker, token_at};

/// Something that is open.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Frame {
    /// With the character that closes it.
    Bracket(char),
    Quote,
    Heredoc,
    Comment,
}

#[derive(Clone, Copy, PartialEq)]
enum Lexeme {
    /// A token of code, a quote, or the start of a sequence in a template.
    Code,
    /// Blanks, or literal text.
    Text,
    /// One that starts with `#` or `//`.
    LineComment,
    /// One between `/*` and `*/`, or a line of it.
    BlockComment,
    HeredocStart,
    HeredocEnd,
}

/// Reads code line by line, and recovers from strings and brackets that are never closed.
#[derive(Debug, Default)]
pub struct LineLexer {
    open: Vec<Frame>,
    /// The marker of each open heredoc, and how many frames were open before it.
    heredocs: Vec<(String, usize)>,
    /// How many frames were open before the outermost quote on the current line.
    first_quote: Option<usize>,
}

/// One line, with every offset as in the original.
#[derive(Debug)]
pub struct MaskedLine {
    /// ASCII, in which comments and literal text are spaces. A heredoc stands between `(` and `)`.
    pub code: String,
    /// Where a `#` or `//` comment starts.
    pub comment: Option<usize>,
}

impl LineLexer {
    pub fn is_balanced(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether the next line is part of a heredoc or a comment.
    pub fn in_literal(&self) -> bool {
        !self.heredocs.is_empty() || self.open.last() == Some(&Frame::Comment)
    }

    /// Whether the next line stands directly between braces.
    pub fn in_braces(&self) -> bool {
        self.open.last() == Some(&Frame::Bracket('}'))
    }

    /// What would close everything that is open, innermost first.
    pub fn closers(&self) -> Vec<String> {
        let mut markers = self.heredocs.iter().rev().map(|(marker, _)| marker.clone());
        let closer = |frame: &Frame| match frame {
            Frame::Bracket(closer) => closer.to_string(),
            Frame::Quote => "\"".to_owned(),
            Frame::Heredoc => markers.next().unwrap_or_default(),
            Frame::Comment => "*/".to_owned(),
        };
        self.open.iter().rev().map(closer).collect()
    }

    /// Reads the next line, which has no line feed.
    pub fn line(&mut self, line: &str) -> MaskedLine {
        let mut masked = MaskedLine { code: String::with_capacity(line.len()), comment: None };
        self.read(line, |_, lexeme, range| {
            let ascii = |byte: u8| if byte.is_ascii() { char::from(byte) } else { '_' };
            match lexeme {
                Lexeme::Code => masked.code.extend(line[range.clone()].bytes().map(ascii)),
                Lexeme::HeredocStart => masked.code.push('('),
                Lexeme::HeredocEnd => masked.code.push(')'),
                Lexeme::LineComment => masked.comment = Some(range.start),
                Lexeme::Text | Lexeme::BlockComment => {}
            }
            masked.code.extend(std::iter::repeat_n(' ', range.end - masked.code.len()));
        });
        masked
    }

    /// Shows each lexeme of a line to `visit`, with the frames that are open after it.
    fn read(&mut self, line: &str, mut visit: impl FnMut(&[Frame], Lexeme, Range<usize>)) {
        let mut at = 0;
        if let Some((_, depth)) = self.heredocs.pop_if(|(marker, _)| line.trim() == marker) {
            self.open.truncate(depth);
            at = line.trim_end().len();
            visit(&self.open, Lexeme::HeredocEnd, 0..at);
        }
        while at < line.len() {
            let (lexeme, end) = match self.open.last() {
                Some(Frame::Comment) => self.rest_of_comment(line, at),
                Some(Frame::Quote) => self.literal(line, at, true),
                Some(Frame::Heredoc) => self.literal(line, at, false),
                Some(Frame::Bracket(_)) | None => self.code(line, at),
            };
            visit(&self.open, lexeme, at..end);
            at = end;
        }
        // A string that is still open ends with its line, and so does any string around it.
        let outermost = self.first_quote.take().unwrap_or(usize::MAX);
        if self.open.last() == Some(&Frame::Quote) {
            self.open.truncate(outermost.min(self.open.len() - 1));
        }
    }

    fn rest_of_comment(&mut self, line: &str, at: usize) -> (Lexeme, usize) {
        let Some(length) = line[at..].find("*/") else { return (Lexeme::BlockComment, line.len()) };
        self.open.pop();
        (Lexeme::BlockComment, at + length + 2)
    }

    fn literal(&mut self, line: &str, at: usize, quoted: bool) -> (Lexeme, usize) {
        let (kind, end) = text_at(line, at, quoted);
        match kind {
            TextKind::Quote => drop(self.open.pop()),
            TextKind::Sequence => self.open.push(Frame::Bracket('}')),
            _ => return (Lexeme::Text, end),
        }
        (Lexeme::Code, end)
    }

    fn code(&mut self, line: &str, at: usize) -> (Lexeme, usize) {
        let rest = &line[at..];
        if rest.starts_with([' ', '\t']) {
            return (Lexeme::Text, line.len() - rest.trim_start_matches([' ', '\t']).len());
        }
        if rest.starts_with("/*") {
            self.open.push(Frame::Comment);
            return (Lexeme::BlockComment, at + 2);
        }
        if let Some(length) = comment_length(rest.as_bytes()) {
            return (Lexeme::LineComment, at + rest[..length].trim_end_matches('\r').len());
        }
        // Pasted text often has blanks after the marker.
        if let Some(after) = rest.strip_prefix("<<-").or(rest.strip_prefix("<<"))
            && let marker = heredoc_marker(rest)
            && !marker.is_empty()
            && after.trim_end() == marker
        {
            self.heredocs.push((marker.to_owned(), self.open.len()));
            self.open.push(Frame::Heredoc);
            return (Lexeme::HeredocStart, line.len());
        }
        let token = token_at(line, at);
        match token.kind {
            Kind::Quote => {
                self.first_quote = Some(self.first_quote.unwrap_or(usize::MAX).min(self.open.len()));
                self.open.push(Frame::Quote);
            }
            Kind::OpenBrace => self.open.push(Frame::Bracket('}')),
            Kind::OpenBracket => self.open.push(Frame::Bracket(']')),
            Kind::OpenParen => self.open.push(Frame::Bracket(')')),
            Kind::CloseBrace | Kind::StripBrace | Kind::CloseBracket | Kind::CloseParen => drop(self.open.pop()),
            _ => {}
        }
        (Lexeme::Code, token.end)
    }
}

/// A whole text as [`MaskedLine::code`], so that brackets and names can be found by plain search.
pub fn mask(text: &str) -> String {
    let mut lexer = LineLexer::default();
    text.split('\n').map(|line| lexer.line(line).code).collect::<Vec<_>>().join("\n")
}

/// Each string, heredoc and comment that lies in no other, in order.
pub fn strings_and_comments(text: &str) -> Vec<Range<usize>> {
    let (mut lexer, mut found, mut line_start) = (LineLexer::default(), Vec::new(), 0);
    // Where the open one starts, and how many frames there are with its own.
    let mut outermost: Option<(usize, usize)> = None;
    for line in text.split('\n') {
        lexer.read(line, |open, lexeme, range| {
            let range = line_start + range.start..line_start + range.end;
            if let Some((start, _)) = outermost.take_if(|(_, depth)| open.len() < *depth) {
                found.push(start..range.end);
            } else if outermost.is_none() && lexeme == Lexeme::LineComment {
                found.push(range);
            } else if !matches!(open.last(), None | Some(Frame::Bracket(_))) {
                outermost.get_or_insert((range.start, open.len()));
            }
        });
        let line_end = line_start + line.len();
        found.extend(outermost.take_if(|(_, depth)| lexer.open.len() < *depth).map(|(start, _)| start..line_end));
        line_start = line_end + 1;
    }
    found.extend(outermost.map(|(start, _)| start..text.len()));
    found
}

#[cfg(test)]
mod tests {
    use super::{LineLexer, mask, strings_and_comments};

    #[test]
    fn keeps_interpolations_and_blanks_the_rest() {
        assert_eq!(mask(r#"a = "é{${b["}"]}" # {"#), r#"a = "   ${b[" "]}"    "#);
        assert_eq!(mask("a = <<E\n{ ${b}\nE\n/* {\n*/ c"), "a = (  \n  ${b}\n)\n    \n   c");
    }

    #[test]
    fn an_unclosed_string_ends_with_its_line() {
        let mut lexer = LineLexer::default();
        lexer.line("locals {");
        lexer.line(r#"  a = "${var.b""#);
        assert_eq!(lexer.closers(), ["}"]);
    }

    #[test]
    fn finds_the_outermost_strings_and_comments() {
        let heredoc = "<<A\r\n# ${<<B\nA b\nB\n}\n A";
        let text = format!("x \"l\" {{ # \"n\r\n a = \"${{f(\"#\")}}\" /* 1\n2 */\n b = {heredoc} \n c = \"open\n}}");
        let found: Vec<&str> = strings_and_comments(&text).into_iter().map(|range| &text[range]).collect();
        assert_eq!(found, ["\"l\"", "# \"n", "\"${f(\"#\")}\"", "/* 1\n2 */", heredoc, "\"open"]);
    }
}
