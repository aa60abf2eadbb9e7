//! The wording that syntax errors share: what was found, and the fix, with the line as it should be.

use std::ops::Range;

use super::Parser;
use super::loose::Loose;
use crate::diagnostic::{Certainty, Diagnostic, Fix, SyntaxCode};
use crate::syntax::lexer::{Kind, Token, line_length, token_at};

/// A longer line is not repeated in the help.
const LONGEST_SHOWN: usize = 200;

pub(super) fn line_start(text: &str, at: usize) -> usize {
    memchr::memrchr(b'\n', &text.as_bytes()[..at]).map_or(0, |end| end + 1)
}

/// Gives a diagnostic its code and Terraform's headline.
pub(super) fn named(mut error: Diagnostic, code: SyntaxCode, summary: impl Into<String>) -> Diagnostic {
    error.0.code = code.into();
    error.summary(summary.into())
}

/// The same fix, where the code can have meant nothing else.
pub(super) fn sure(fix: Fix) -> Fix {
    Fix { certainty: Certainty::Sure, ..fix }
}

impl<'a> Parser<'a> {
    /// The error for a token that is not `wanted`, as `refine` words it. A stray character speaks for itself.
    pub(super) fn unexpected(
        &self,
        token: Token,
        wanted: &str,
        refine: impl FnOnce(Diagnostic) -> Diagnostic,
    ) -> Diagnostic {
        let mut range = token.range();
        if let (Kind::Quote, Some(string)) = (token.kind, Loose::new(self.source.text, token.start).next()) {
            range.end = string.token.end.min(token.start + self.rest_of_line(token.start).len());
        }
        let found = match token.kind {
            Kind::Stray => return self.stray(token),
            Kind::End => "the text ends".into(),
            Kind::Newline => "the line ends".into(),
            Kind::Quote => "found a string".into(),
            Kind::Heredoc => "found a heredoc".into(),
            _ => format!("found `{:.40}`", self.text(token)),
        };
        refine(self.error(SyntaxCode::InvalidExpression, range).detail(format!("Expected {wanted}, but {found}.")))
    }

    /// The rest of the line, without its line break.
    pub(super) fn rest_of_line(&self, at: usize) -> &'a str {
        let rest = &self.source.text[at..];
        &rest[..line_length(rest.as_bytes())]
    }

    /// Help: the advice, then the line that holds `range`, with that range replaced.
    pub(super) fn shown(&self, advice: &str, range: Range<usize>, replacement: &str) -> String {
        let before = &self.source.text[line_start(self.source.text, range.start)..range.start];
        let after = self.rest_of_line(range.end);
        if before.len() + replacement.len() + after.len() > LONGEST_SHOWN {
            return advice.into();
        }
        format!("{advice}:\n{}", format!("{before}{replacement}{after}").trim())
    }

    /// The guess that `range` should be replaced, with help that shows the result.
    pub(super) fn mended(&self, advice: &str, range: Range<usize>, replacement: &str) -> Fix {
        Fix::guess(self.shown(advice, range.clone(), replacement)).replace(self.source.span(range), replacement)
    }

    /// The same, with no edit if the range holds a comment.
    pub(super) fn mended_gap(&self, advice: &str, range: Range<usize>, replacement: &str) -> Fix {
        Fix::guess(self.shown(advice, range.clone(), replacement)).replace_gap(self.source.span(range), replacement)
    }

    /// The guess that something is missing after the last token taken.
    pub(super) fn inserted(&self, advice: &str, addition: &str) -> Fix {
        self.mended(advice, self.taken..self.taken, addition)
    }

    /// The `=` that is missing before `found`. Only a value makes that sure.
    pub(super) fn missing_equals(&self, advice: &str, found: Token) -> Fix {
        use Kind::*;
        match found.kind {
            Identifier | Number | Quote | Heredoc | OpenBrace | OpenBracket | OpenParen | Minus | Bang => {
                sure(self.inserted(advice, " ="))
            }
            _ => Fix::guess(self.shown(advice, self.taken..self.taken, " =")),
        }
    }

    /// The blanks that start the line which holds `at`.
    pub(super) fn margin(&self, at: usize) -> &'a str {
        let line = self.rest_of_line(line_start(self.source.text, at));
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// Puts a line break in the place of a separator, which runs up to the token `next`, unless the line ends there.
    pub(super) fn break_line(&self, help: String, separator: Range<usize>, next: Token) -> Fix {
        if matches!(next.kind, Kind::Newline | Kind::End) {
            return Fix::sure(help).remove(self.source.span(separator));
        }
        let certainty = if self.starts_item(next) { Certainty::Sure } else { Certainty::Guess };
        let line_break = format!("\n{}", self.margin(separator.start));
        Fix::new(certainty, help).replace_gap(self.source.span(separator.start..next.start), line_break)
    }

    fn starts_item(&self, first: Token) -> bool {
        let second = token_at(self.source.text, first.end).kind;
        first.kind == Kind::Identifier && matches!(second, Kind::Equals | Kind::OpenBrace | Kind::Quote)
    }

    /// Help for an expression that is cut short by a line break: its two lines in parentheses.
    pub(super) fn parenthesize(&self, line_break: Token) -> String {
        let (text, advice) = (self.source.text, "put parentheses around an expression that runs over several lines");
        let first = &text[line_start(text, line_break.start)..self.taken.max(line_start(text, line_break.start))];
        let (second, next) = (self.rest_of_line(line_break.end).trim(), token_at(text, line_break.end));
        let goes_on = !matches!(next.kind, Kind::CloseBrace | Kind::Newline | Kind::End)
            && token_at(text, next.end).kind != Kind::Equals;
        match first.split_once(" = ") {
            _ if !goes_on => "finish the expression, or remove its last operator".into(),
            Some((name, value)) if first.len() + second.len() < LONGEST_SHOWN => {
                format!("{advice}:\n{} = (\n  {value}\n  {second}\n)", name.trim())
            }
            _ => advice.into(),
        }
    }

    pub(super) fn stray(&self, token: Token) -> Diagnostic {
        let error = self.error(SyntaxCode::InvalidCharacter, token.range());
        let character = self.text(token).chars().next().unwrap_or_default();
        let swap = |advice, replacement| self.mended(advice, token.range(), replacement);
        let rest = self.rest_of_line(token.start);
        let requote = |quotes: &[char]| {
            let whole = token.start..token.start + rest.len();
            self.mended("use straight double quotes", whole, &rest.replace(quotes, "\""))
        };
        match character {
            '“' | '”' | '„' | '‘' | '’' => error
                .detail("This is a typographic quote, as word processors and chat programs make them.")
                .fix(requote(&['“', '”', '„', '‘', '’'])),
            '`' if rest.starts_with("```") => error.detail("This is a Markdown code fence.").help("remove the line"),
            '\'' | '`' => error.detail("Only double quotes make a string.").fix(requote(&[character])),
            ';' => {
                let next = rest[1..].trim();
                let whole = token.start..token.start + rest.len();
                let help = self.shown("remove it", whole, &format!("\n{next}"));
                let fix = self.break_line(help, token.range(), token_at(self.source.text, token.end));
                error.detail("A line break ends an argument; a semicolon means nothing.").fix(fix)
            }
            '&' | '|' | '^' | '~' => {
                let error = error.summary("Unsupported operator").detail("There are no bitwise operators.");
                match character {
                    '&' => error.fix(swap("for a logical \"and\", double it", "&&")),
                    '|' => error.fix(swap("for a logical \"or\", double it", "||")),
                    '^' => error.help("for a power, call `pow(base, exponent)`"),
                    _ => error.fix(swap("for a logical \"not\", use `!`", "!")),
                }
            }
            '$' if rest.starts_with("${") => {
                error.detail("`${ ... }` has a meaning only inside a string.").fix(rest.find('}').map(|end| {
                    self.mended("write the expression alone", token.start..token.start + end + 1, &rest[2..end])
                }))
            }
            '\\' => error.detail("A backslash has a meaning only inside a quoted string."),
            '\r' => error
                .detail("A carriage return ends a line only when a line feed follows it.")
                .help("save the file with LF or CRLF line ends"),
            '\0' => error.detail("This is a zero byte. The file may be in UTF-16.").help("save the file as UTF-8"),
            '–' | '—' | '−' => error.detail("This is a typographic dash.").fix(swap("use a hyphen", "-")),
            _ if character.is_whitespace() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{feff}') => {
                let whole = token.start..token.start + rest.len();
                let help = self.shown("type a plain space in its place", whole, &rest.replace(character, " "));
                error
                    .detail(format!("This is the invisible character U+{:04X}, not a space.", u32::from(character)))
                    .fix(Fix::sure(help).replace(self.span(token), " "))
            }
            _ => error.detail(format!("`{character}` is allowed only in a string or a comment.")),
        }
    }
}
