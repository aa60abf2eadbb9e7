//! The literal text of quoted strings, heredocs and template files.

use super::advice::line_start;
use super::directive::Template;
use super::loose::Loose;
use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, Fix, SyntaxCode};
use crate::source::Text;
use crate::syntax::lexer::{Kind, TextKind, Token, heredoc_marker, plain_string_end, text_at, token_at};
use crate::syntax::{Expr, ExprKind};

/// Why a run of literal text ended.
#[derive(PartialEq)]
enum Stop {
    /// At `${` or `%{`.
    Sequence,
    /// At a closing quote.
    Quote,
    /// Inside quotes, at a line break; elsewhere, just after one.
    Line,
    End,
}

impl Parser<'_> {
    /// Reads all of the text as one template.
    pub(in crate::syntax) fn whole_template(mut self) -> Parsed<Expr> {
        let mut template = Template::default();
        while self.line(&mut template)? != Stop::End {}
        Ok(Expr { kind: self.finish_template(template)?, span: self.source.span(0..self.source.text.len()) })
    }

    pub(super) fn quoted(&mut self, open: Token) -> Parsed<Expr> {
        self.take(open);
        let kind = match self.plain_string() {
            Some(text) => ExprKind::String(text),
            None => {
                let mut template = Template::default();
                loop {
                    let (text, stop) = self.literal(true)?;
                    template.pieces.push_text(text);
                    match stop {
                        Stop::Sequence => self.sequence(&mut template)?,
                        Stop::Quote => break,
                        Stop::Line | Stop::End => return Err(self.unclosed_quote(open)),
                    }
                }
                self.finish_template(template)?
            }
        };
        self.seek(self.at + 1);
        Ok(self.node(open.start, kind))
    }

    /// The usual string: nothing in it needs resolving. Stops at the closing quote.
    fn plain_string(&mut self) -> Option<Text> {
        let closing_quote = plain_string_end(self.source.text, self.at)? - 1;
        let text = &self.source.text[self.at..closing_quote];
        self.at = closing_quote;
        Some(text.into())
    }

    /// A block's label, from its opening quote.
    pub(super) fn quoted_label(&mut self, open: Token) -> Parsed<Text> {
        self.take(open);
        if let Some(text) = self.plain_string() {
            self.seek(self.at + 1);
            return Ok(text);
        }
        let (text, stop) = self.literal(true)?;
        match stop {
            Stop::Quote => self.seek(self.at + 1),
            Stop::Line => return Err(self.unclosed_quote(open).fix(self.requoted(open))),
            Stop::End => return Err(self.unclosed_quote(open).summary("Unterminated string literal")),
            Stop::Sequence => {
                return Err(self
                    .error(SyntaxCode::InvalidDefinition, self.at..self.at + 2)
                    .summary("Invalid string literal")
                    .detail("A label is fixed text: it is read before anything is evaluated.")
                    .help("give the block one fixed name; `for_each` makes several objects from one block"));
            }
        }
        Ok(text.into())
    }

    /// The fix for a header that lacks a quote somewhere.
    fn requoted(&self, label: Token) -> Fix {
        let start = line_start(self.source.text, label.start);
        let line = self.rest_of_line(start);
        let Some(end) = line.find('{') else {
            return Fix::guess("put a pair of quotes around the value, and `=` before it");
        };
        let words = line[..end].split(['"', '“', '”', ' ', '\t']).filter(|word| !word.is_empty());
        let header =
            words.enumerate().map(|(at, word)| if at == 0 { format!("{word} ") } else { format!("\"{word}\" ") });
        let (first_word, header) = (start + self.margin(start).len(), header.collect::<String>());
        self.mended("put a pair of quotes around each label", first_word..start + end, &header)
    }

    fn unclosed_quote(&self, open: Token) -> Diagnostic {
        let written = &self.source.text[open.end..self.at];
        let ended = self.at == self.source.text.len();
        let error = self.error(SyntaxCode::UnclosedString, self.at..self.at + usize::from(!ended));
        let error = if ended { error.summary("Unterminated template string") } else { error };
        let error = error.detail("A quoted string must end on the line where it starts.");
        if written.ends_with("\\\"") {
            return error.fix(self.mended(
                "`\\\"` does not end a string; double the backslash",
                self.at - 1..self.at,
                "\\\"",
            ));
        }
        if let Some((at, curly)) = written.rmatch_indices(['”', '“']).next() {
            let range = open.end + at..open.end + at + curly.len();
            return error.fix(self.mended("end it with a straight quote", range, "\""));
        }
        let meant = Loose::new(self.source.text, open.start).next().map_or(self.at, |string| string.token.end);
        if let Some(lines) =
            self.source.text[open.end..meant.max(open.end)].strip_suffix('"').filter(|_| meant > self.at + 1)
        {
            let lines: String =
                lines.lines().map(|line| format!("  {}\n", line.trim().replace("\\\"", "\""))).collect();
            return error.fix(self.mended(
                "for several lines, use a heredoc",
                open.start..meant,
                &format!("<<-EOT\n{lines}EOT\n"),
            ));
        }
        let end = open.end + written.trim_end().trim_end_matches([',', '{', ']', ')', ' ']).len();
        error.fix(self.mended("close it", end..end, "\""))
    }

    pub(super) fn heredoc(&mut self, open: Token) -> Parsed<Expr> {
        let marker = heredoc_marker(self.text(open));
        self.take(open);
        let mut template = Template::default();
        while self.rest_of_line(self.at).trim() != marker {
            if let Some(column) = self.rest_of_line(self.at).find('\r') {
                return Err(self.stray(token_at(self.source.text, self.at + column)));
            }
            if self.line(&mut template)? == Stop::End {
                return Err(self.unclosed_heredoc(open, marker));
            }
        }
        if self.text(open).starts_with("<<-") {
            template.pieces.dedent();
        }
        let kind = self.finish_template(template)?;
        let last = self.rest_of_line(self.at);
        let span = self.source.span(open.start..self.at + last.trim_end().len());
        self.seek(self.at + last.len());
        Ok(Expr { kind, span })
    }

    fn unclosed_heredoc(&self, open: Token, marker: &str) -> Diagnostic {
        let error = self
            .error(SyntaxCode::UnclosedString, self.at..self.at)
            .summary("Unterminated template string")
            .cause("Unclosed heredoc")
            .detail(format!("No later line holds `{marker}` and nothing else."))
            .related(self.source.span(open.start..open.start + self.text(open).trim_end().len()), "opened here");
        let mut lines = self.source.text[open.end..].lines().map(str::trim);
        match lines.find_map(|line| line.strip_prefix(marker).filter(|rest| token_at(rest, 0).kind != Kind::Identifier))
        {
            Some(rest) => error.help(format!("put the marker on a line of its own:\n{marker}\n{:.80}", rest.trim())),
            None => error.help(format!("end the text with this line:\n{marker}")),
        }
    }

    /// One line of a heredoc or template file, with the sequences in it.
    fn line(&mut self, template: &mut Template) -> Parsed<Stop> {
        loop {
            let (text, stop) = self.literal(false)?;
            template.pieces.push_text(text);
            if stop != Stop::Sequence {
                return Ok(stop);
            }
            self.sequence(template)?;
        }
    }

    /// A run of literal text. Backslash escapes exist only between quotes.
    fn literal(&mut self, quoted: bool) -> Parsed<(String, Stop)> {
        let mut text = String::new();
        loop {
            let (kind, end) = text_at(self.source.text, self.at, quoted);
            match kind {
                TextKind::End => return Ok((text, Stop::End)),
                TextKind::Quote => return Ok((text, Stop::Quote)),
                TextKind::Sequence => return Ok((text, Stop::Sequence)),
                TextKind::LineFeed if !quoted => {
                    self.at = end;
                    return Ok((text + "\n", Stop::Line));
                }
                TextKind::LineFeed | TextKind::Return => return Ok((text, Stop::Line)),
                TextKind::Backslash => text.push(self.escape()?),
                TextKind::Plain | TextKind::Doubled => {
                    text.push_str(&self.source.text[self.at + usize::from(kind == TextKind::Doubled)..end]);
                    self.at = end;
                }
            }
        }
    }

    fn escape(&mut self) -> Parsed<char> {
        let rest = &self.source.text[self.at + 1..];
        let code_point = |digits: usize| {
            let hex = rest.get(1..=digits).filter(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
            Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, digits + 2))
        };
        let (character, length) = match rest.as_bytes() {
            [b'n', ..] => Some(('\n', 2)),
            [b'r', ..] => Some(('\r', 2)),
            [b't', ..] => Some(('\t', 2)),
            [b'"', ..] => Some(('"', 2)),
            [b'\\', ..] => Some(('\\', 2)),
            [b'u', ..] => code_point(4),
            [b'U', ..] => code_point(8),
            _ => None,
        }
        .ok_or_else(|| self.invalid_escape())?;
        self.at += length;
        Ok(character)
    }

    fn invalid_escape(&self) -> Diagnostic {
        let line = self.rest_of_line(self.at);
        let error = self
            .error(SyntaxCode::InvalidEscape, self.at..self.at + line.ceil_char_boundary(2))
            .detail(r#"The escapes are \n, \r, \t, \", \\, and a character's number: \uNNNN or \UNNNNNNNN."#);
        if line.len() == 1 {
            return error.help("a backslash cannot continue a string on the next line; use a `<<EOT` heredoc");
        }
        if line[1..].starts_with("${") {
            return error.fix(self.mended("for a literal `${`, double the dollar sign", self.at..self.at + 1, "$"));
        }
        let rest = &line[..line.find('"').unwrap_or(line.len())];
        let doubled = rest.split("\\\\").map(|part| part.replace('\\', "\\\\")).collect::<Vec<_>>().join("\\\\");
        error.fix(self.mended("for a literal backslash, write two", self.at..self.at + rest.len(), &doubled))
    }
}
