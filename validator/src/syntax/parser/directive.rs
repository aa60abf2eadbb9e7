//! The `${ ... }` and `%{ ... }` sequences of a template.

use super::advice::named;
use super::pieces::{Piece, Pieces};
use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, Fix, SyntaxCode, closest};
use crate::syntax::ExprKind;
use crate::syntax::lexer::{Kind, Token};

const KEYWORDS: [&str; 5] = ["if", "else", "endif", "for", "endfor"];

/// A template, as far as it has been read.
#[derive(Default)]
pub(super) struct Template {
    pub pieces: Pieces,
    /// The keyword of each `if`, `else` and `for` that has not ended yet.
    open: Vec<Token>,
}

impl Parser<'_> {
    /// Reads one sequence, from its `${` or `%{` to its `}`.
    pub(super) fn sequence(&mut self, template: &mut Template) -> Parsed<()> {
        let rest = &self.source.text[self.at..];
        let strip_before = rest[2..].starts_with('~');
        let open = Token { kind: Kind::OpenBrace, start: self.at, end: self.at + 2 + usize::from(strip_before) };
        self.take(open);
        let (piece, close) = self.with_multiline(true, |parser| match rest.starts_with('$') {
            true => parser.interpolation(open),
            false => parser.directive(open, &mut template.open),
        })?;
        self.take(close);
        template.pieces.push_marker(piece, strip_before, close.kind == Kind::StripBrace);
        Ok(())
    }

    pub(super) fn finish_template(&self, template: Template) -> Parsed<ExprKind> {
        let Some(&keyword) = template.open.last() else { return Ok(template.pieces.finish()) };
        let end = self.ending(keyword);
        Err(self
            .error(SyntaxCode::InvalidTemplate, self.at..self.at)
            .summary("Unexpected end of template")
            .detail(format!("The template ends inside `{}`.", self.text(keyword)))
            .related(self.span(keyword), "opened here")
            .fix(self.mended(&format!("add `{end}`"), self.at..self.at, &format!("%{{ {end} }}"))))
    }

    fn ending(&self, keyword: Token) -> &'static str {
        if self.text(keyword) == "for" { "endfor" } else { "endif" }
    }

    fn interpolation(&mut self, open: Token) -> Parsed<(Piece, Token)> {
        let value = self.expression()?;
        let close = self.peek();
        if matches!(close.kind, Kind::CloseBrace | Kind::StripBrace) {
            return Ok((Piece::Interpolation(value), close));
        }
        Err(self.unexpected(close, "the `}` that ends the interpolation", |error| match close.kind {
            Kind::Quote | Kind::End => self
                .error(SyntaxCode::InvalidTemplate, open.range())
                .summary("Unclosed template interpolation sequence")
                .detail("No `}` ends this interpolation.")
                .fix(self.inserted("close it", "}")),
            _ => named(error, SyntaxCode::InvalidTemplate, "Extra characters after interpolation expression")
                .fix(self.mended("if this is meant for another program, double the dollar sign", open.range(), "$${")),
        }))
    }

    fn directive(&mut self, open: Token, unended: &mut Vec<Token>) -> Parsed<(Piece, Token)> {
        let keyword = self.peek();
        let word = self.text(keyword);
        if !KEYWORDS.contains(&word) {
            return Err(self.no_keyword(open, keyword));
        }
        self.take(keyword);
        let piece = match word {
            "if" => Piece::If(self.expression()?),
            "for" => {
                let invalid = |error| {
                    named(error, SyntaxCode::InvalidTemplate, "Invalid 'for' directive")
                        .help("the form is:\n%{ for item in list }...%{ endfor }")
                };
                Piece::For(Box::new(self.iteration(invalid)?))
            }
            "else" => Piece::Else,
            _ => Piece::End,
        };
        let close = self.peek();
        if !matches!(close.kind, Kind::CloseBrace | Kind::StripBrace) {
            return Err(self.unexpected(close, "the `}` that ends the directive", |error| {
                let fix = match (word, self.text(close)) {
                    ("else", "if") => {
                        Fix::guess("there is no `else if`; nest them:\n%{ else }%{ if other }...%{ endif }%{ endif }")
                    }
                    (_, ":") => self.mended("remove the colon", self.taken..close.end, ""),
                    _ => self.inserted("close it", " }"),
                };
                named(error, SyntaxCode::InvalidTemplate, format!("Extra characters in {word} marker")).fix(fix)
            }));
        }
        if matches!(piece, Piece::Else | Piece::End) {
            let opener = unended.pop();
            let fits =
                |opener: Token| if word == "else" { self.text(opener) == "if" } else { self.ending(opener) == word };
            if !opener.is_some_and(fits) {
                return Err(self.misplaced(open.start..close.end, keyword, opener));
            }
            self.depth -= 1;
        }
        if !matches!(piece, Piece::End) {
            self.descend(keyword)?;
            unended.push(keyword);
        }
        Ok((piece, close))
    }

    fn no_keyword(&self, open: Token, found: Token) -> Diagnostic {
        self.unexpected(found, "`if`, `else`, `endif`, `for` or `endfor`", |error| {
            let is_word = found.kind == Kind::Identifier;
            let summary = if is_word { "Invalid template control keyword" } else { "Invalid template directive" };
            named(error, SyntaxCode::InvalidTemplate, summary).fix(match closest(self.text(found), KEYWORDS) {
                Some(keyword) => self.mended(&format!("did you mean `{keyword}`? That is"), found.range(), keyword),
                None => self.mended("for a literal `%{`, double the percent sign", open.range(), "%%{"),
            })
        })
    }

    fn misplaced(&self, directive: std::ops::Range<usize>, keyword: Token, opener: Option<Token>) -> Diagnostic {
        let word = self.text(keyword);
        let error = self.error(SyntaxCode::InvalidTemplate, directive.clone());
        let error = error.summary(format!("Unexpected {word} directive"));
        let Some(opener) = opener else {
            return error.detail("No `if` or `for` is open here.").fix(self.mended("remove it", directive, ""));
        };
        let end = self.ending(opener);
        error
            .detail(format!("The open `{}` must end with `{end}` first.", self.text(opener)))
            .related(self.span(opener), "opened here")
            .fix(self.mended("end it", keyword.range(), end))
    }
}
