//! The parser of native syntax: one pass, by recursive descent, that builds each node as it reads it.

mod advice;
mod body;
mod collection;
mod definition;
mod directive;
mod expression;
pub(super) mod loose;
mod pieces;
mod recover;
mod template;

use std::ops::Range;

use super::lexer::{Kind, Token, token_at};
use super::limits::{self, MAX_DEPTH};
use super::{Expr, ExprKind, Name};
use crate::diagnostic::{Diagnostic, SyntaxCode};
use crate::source::{FileId, SourceFile, Span};

type Parsed<T> = Result<T, Diagnostic>;

/// Text, and where it lies in its file. For a JSON string the text is the decoded one.
#[derive(Clone, Copy)]
pub(super) struct Excerpt<'a> {
    pub text: &'a str,
    pub file: FileId,
    pub offset: usize,
}

impl Excerpt<'_> {
    pub(super) fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.file, self.offset + range.start..self.offset + range.end)
    }

    pub(super) fn name(&self, range: Range<usize>) -> Name {
        Name { text: self.text[range.clone()].into(), span: self.span(range) }
    }
}

pub(super) struct Parser<'a> {
    source: Excerpt<'a>,
    /// Where the next token is looked for.
    at: usize,
    peeked: Option<Token>,
    /// The end of the last token taken, line breaks apart.
    taken: usize,
    /// Line breaks mean nothing here, as between parentheses.
    multiline: bool,
    /// How many expressions and directives are open.
    depth: usize,
    /// The longest chain of operators seen so far in the innermost open expression.
    operators: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(source: Excerpt<'a>) -> Self {
        Self { source, at: 0, peeked: None, taken: 0, multiline: false, depth: 0, operators: 0 }
    }

    pub(super) fn of_file(file: &'a SourceFile) -> Self {
        let text = file.text.strip_prefix('\u{feff}').unwrap_or(&file.text);
        Self::new(Excerpt { text, file: file.id, offset: file.text.len() - text.len() })
    }

    /// Reads all of the text as one expression.
    pub(super) fn whole_expression(mut self) -> Parsed<Expr> {
        self.multiline = true;
        let value = self.value()?;
        let extra = self.peek();
        if extra.kind == Kind::End {
            return Ok(value);
        }
        Err(self
            .unexpected(extra, "the end of the expression", |error| error.summary("Extra characters after expression")))
    }

    /// Reads an expression that is not part of another.
    fn value(&mut self) -> Parsed<Expr> {
        (self.depth, self.operators) = (0, 0);
        self.expression()
    }

    #[inline]
    fn peek(&mut self) -> Token {
        match self.peeked {
            Some(token) if token.kind != Kind::Newline || !self.multiline => token,
            _ => self.read_token(),
        }
    }

    fn read_token(&mut self) -> Token {
        let mut token = self.peeked.unwrap_or_else(|| token_at(self.source.text, self.at));
        while token.kind == Kind::Newline && self.multiline {
            self.at = token.end;
            token = token_at(self.source.text, self.at);
        }
        self.peeked = Some(token);
        token
    }

    fn seek(&mut self, at: usize) {
        (self.at, self.taken, self.peeked) = (at, at, None);
    }

    fn take(&mut self, token: Token) {
        self.seek(token.end);
    }

    /// Takes the next token if it is of this kind.
    #[inline]
    fn accept(&mut self, kind: Kind) -> Option<Token> {
        let token = self.peek();
        if token.kind != kind {
            return None;
        }
        self.take(token);
        Some(token)
    }

    /// An expression that runs from `start` to the end of the last token taken.
    fn node(&self, start: usize, kind: ExprKind) -> Expr {
        Expr { kind, span: self.source.span(start..self.taken) }
    }

    fn skip_newlines(&mut self) -> Token {
        let outer = std::mem::replace(&mut self.multiline, true);
        let token = self.peek();
        self.multiline = outer;
        token
    }

    /// Parses with line breaks ignored, or not.
    fn with_multiline<T>(&mut self, multiline: bool, parse: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.multiline, multiline);
        let result = parse(self);
        self.multiline = outer;
        result
    }

    /// Opens one more level, if the limit allows. The caller closes it.
    fn descend(&mut self, token: Token) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(limits::too_deep(self.span(token))) } else { Ok(()) }
    }

    fn text(&self, token: Token) -> &'a str {
        &self.source.text[token.range()]
    }

    fn span(&self, token: Token) -> Span {
        self.source.span(token.range())
    }

    fn is_word(&self, token: Token, word: &str) -> bool {
        token.kind == Kind::Identifier && self.text(token) == word
    }

    fn error(&self, code: SyntaxCode, range: Range<usize>) -> Diagnostic {
        Diagnostic::error(code, self.source.span(range))
    }
}
