//! The one pass over native syntax: it checks the grammar, and writes the skeleton of each expression.

mod advice;
mod body;
mod collection;
mod definition;
mod directive;
mod expression;
mod loose;
mod recover;
mod template;

use std::ops::Range;

use super::limits::{self, MAX_DEPTH};
use super::lower::Skeleton;
use super::token::{Kind, Token, token_at};
use super::{Expr, Name};
use crate::diagnostic::{Diagnostic, SyntaxCode};
use crate::source::{FileId, SourceFile, Span};

type Scanned<T = ()> = Result<T, Diagnostic>;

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

pub(super) struct Scanner<'a> {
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
    skeleton: Skeleton,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(source: Excerpt<'a>) -> Self {
        let skeleton = Skeleton::default();
        Self { source, at: 0, peeked: None, taken: 0, multiline: false, depth: 0, operators: 0, skeleton }
    }

    pub(super) fn of_file(file: &'a SourceFile) -> Self {
        let text = file.text.strip_prefix('\u{feff}').unwrap_or(&file.text);
        Self::new(Excerpt { text, file: file.id, offset: file.text.len() - text.len() })
    }

    /// Reads all of the text as one expression.
    pub(super) fn whole_expression(mut self) -> Scanned<Expr> {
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
    fn value(&mut self) -> Scanned<Expr> {
        let start = self.peek().start;
        self.skeleton.start_expression(start);
        (self.depth, self.operators) = (0, 0);
        self.expression()?;
        self.skeleton.lower_expression(self.source)
    }

    fn peek(&mut self) -> Token {
        loop {
            let token = *self.peeked.get_or_insert_with(|| token_at(self.source.text, self.at));
            if token.kind != Kind::Newline || !self.multiline {
                return token;
            }
            (self.at, self.peeked) = (token.end, None);
        }
    }

    /// Moves on without writing to the skeleton.
    fn seek(&mut self, at: usize) {
        (self.at, self.taken, self.peeked) = (at, at, None);
    }

    /// Takes a token, and copies it to the skeleton.
    fn keep(&mut self, token: Token) {
        self.mask(token, self.text(token));
    }

    /// Takes a token, and writes something no longer than it to the skeleton.
    fn mask(&mut self, token: Token, with: &str) {
        self.skeleton.write(token.start, with);
        self.seek(token.end);
    }

    /// Keeps the next token if it is of this kind.
    fn accept(&mut self, kind: Kind) -> Option<Token> {
        let token = self.peek();
        (token.kind == kind).then(|| self.keep(token)).map(|()| token)
    }

    fn skip_newlines(&mut self) -> Token {
        let outer = std::mem::replace(&mut self.multiline, true);
        let token = self.peek();
        self.multiline = outer;
        token
    }

    /// Scans with line breaks ignored, or not.
    fn with_multiline<T>(&mut self, multiline: bool, scan: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.multiline, multiline);
        let result = scan(self);
        self.multiline = outer;
        result
    }

    /// Opens one more level, if the limit allows. The caller closes it.
    fn descend(&mut self, token: Token) -> Scanned {
        self.depth += 1;
        self.skeleton.reach(self.depth);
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
