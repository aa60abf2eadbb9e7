//! Operators, terms, traversals and calls.

use super::advice::named;
use super::template::heredoc_marker;
use super::{Scanned, Scanner};
use crate::diagnostic::{Diagnostic, SyntaxCode};
use crate::syntax::limits::{self, MAX_OPERATORS};
use crate::syntax::lower::Masked;
use crate::syntax::token::{Kind, Token, token_at};

impl Scanner<'_> {
    pub(super) fn expression(&mut self) -> Scanned {
        self.nested(Self::conditional)
    }

    fn nested(&mut self, scan: fn(&mut Self) -> Scanned) -> Scanned {
        let first = self.peek();
        self.descend(first)?;
        let siblings = std::mem::take(&mut self.operators);
        scan(self)?;
        self.operators = self.operators.max(siblings);
        self.depth -= 1;
        Ok(())
    }

    fn conditional(&mut self) -> Scanned {
        self.operation()?;
        if self.accept(Kind::Question).is_none() {
            return Ok(());
        }
        self.expression()?;
        if self.accept(Kind::Colon).is_some() {
            return self.expression();
        }
        let found = self.peek();
        Err(self.unexpected(found, "`:` and the result for a false condition", |error| {
            let help = match self.after_line_break(found) {
                Kind::Colon => self.parenthesize(found),
                _ => self.inserted("give both results", " : null"),
            };
            error.summary("Missing false expression in conditional").help(help)
        }))
    }

    fn after_line_break(&self, token: Token) -> Kind {
        if token.kind == Kind::Newline { token_at(self.source.text, token.end).kind } else { token.kind }
    }

    fn operation(&mut self) -> Scanned {
        self.operand()?;
        let mut chain = 0;
        loop {
            let operator = self.peek();
            if !matches!(operator.kind, Kind::Operator | Kind::Minus | Kind::Star) {
                self.operators += chain;
                return Ok(());
            }
            self.keep(operator);
            self.operand()?;
            chain += 1;
            if self.operators + chain > MAX_OPERATORS {
                return Err(limits::too_many_operators(self.span(operator)));
            }
        }
    }

    fn operand(&mut self) -> Scanned {
        let token = self.peek();
        match token.kind {
            // As `!`, a minus sign cannot be taken for part of a number.
            Kind::Minus | Kind::Bang => {
                self.mask(token, "!");
                return self.nested(Self::operand);
            }
            Kind::Identifier => self.name_or_call(token)?,
            Kind::Number => self.number(token)?,
            Kind::Quote => self.quoted(token)?,
            Kind::Heredoc => self.heredoc(token)?,
            Kind::OpenBracket | Kind::OpenBrace => self.collection(token)?,
            Kind::OpenParen => self.with_multiline(true, |scanner| scanner.parenthesized(token))?,
            _ => return Err(self.no_operand(token)),
        }
        self.steps()
    }

    fn no_operand(&self, token: Token) -> Diagnostic {
        let before = self.source.text[..self.taken].trim_end();
        let rest = self.rest_of_line(token.start);
        self.unexpected(token, "a value", |error| match token.kind {
            Kind::End => error.summary("Missing expression"),
            Kind::Newline if before.ends_with('=') && !before.ends_with("==") => {
                error.help("start the value on the same line as its `=`")
            }
            Kind::Newline => error.help(self.parenthesize(token)),
            Kind::Comma if before.ends_with(',') => {
                error.help(self.mended("remove the extra comma", token.range(), ""))
            }
            Kind::Dot if rest[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                error.help(self.mended("start the number with a digit", token.range(), "0."))
            }
            Kind::Star if before.ends_with('/') => error.cause("Unclosed comment").help("end the comment with `*/`"),
            Kind::Star if before.ends_with('*') => error.help("for a power, call `pow(base, exponent)`"),
            Kind::Operator if rest.starts_with("<<") => {
                let marker = Some(heredoc_marker(rest)).filter(|name| !name.is_empty());
                let opening =
                    format!("<<{}{}", if rest.starts_with("<<-") { "-" } else { "" }, marker.unwrap_or("EOT"));
                let error = if rest.trim_end() == opening {
                    error.cause("Blanks after the marker of a heredoc")
                } else {
                    error
                };
                let advice = "a heredoc opens with a bare marker, and nothing may follow it, not even a space";
                error.help(self.mended(advice, token.start..token.start + rest.len(), &opening))
            }
            _ => error,
        })
    }

    fn number(&mut self, token: Token) -> Scanned {
        let digits = self.text(token);
        let (mantissa, exponent) = digits.split_once(['e', 'E']).unwrap_or((digits, "0"));
        if mantissa.matches('.').count() > 1 || exponent.parse::<i32>().is_err() {
            let help = self.mended("if it is text, quote it", token.range(), &format!("\"{digits}\""));
            let error = self.error(SyntaxCode::InvalidExpression, token.range()).summary("Invalid number literal");
            return Err(error.detail("This cannot be read as a number.").help(help));
        }
        self.skeleton.fill(token.range(), '0');
        self.seek(token.end);
        Ok(())
    }

    fn parenthesized(&mut self, open: Token) -> Scanned {
        self.keep(open);
        self.expression()?;
        self.close(open, Kind::CloseParen, "Unbalanced parentheses")
    }

    /// Takes the bracket that matches `open`.
    fn close(&mut self, open: Token, closer: Kind, summary: &str) -> Scanned {
        if self.accept(closer).is_some() {
            return Ok(());
        }
        let (found, bracket) = (self.peek(), if closer == Kind::CloseParen { ")" } else { "]" });
        Err(self.unexpected(found, &format!("`{bracket}`"), |error| {
            named(error, SyntaxCode::UnclosedBracket, summary)
                .related(self.span(open), "opened here")
                .help(self.inserted("close it", bracket))
        }))
    }

    fn name_or_call(&mut self, name: Token) -> Scanned {
        // Behind a masked bracket, this name would start a `for` expression.
        self.mask(name, if self.text(name) == "for" { "f0r" } else { self.text(name) });
        let mut qualified = false;
        while self.accept(Kind::DoubleColon).is_some() {
            qualified = true;
            if self.accept(Kind::Identifier).is_none() {
                let found = self.peek();
                return Err(self.unexpected(found, "a name after `::`", |error| error.summary("Missing function name")));
            }
        }
        match self.peek() {
            open if open.kind == Kind::OpenParen => self.with_multiline(true, |scanner| scanner.arguments(name, open)),
            found if qualified => Err(self.unexpected(found, "`(` after the name of a function", |error| {
                error.summary("Missing open parenthesis").help(self.inserted("call it", "()"))
            })),
            _ => Ok(()),
        }
    }

    fn arguments(&mut self, name: Token, open: Token) -> Scanned {
        self.keep(open);
        while self.accept(Kind::CloseParen).is_none() {
            self.expression()?;
            if let Some(dots) = self.accept(Kind::Ellipsis) {
                return self.close(open, Kind::CloseParen, "Missing closing parenthesis").map_err(|mut error| {
                    error.0.span = Some(self.span(dots));
                    match self.peek().kind {
                        Kind::Comma => {
                            error.help("`...` expands the last argument only; join the lists with `concat` first")
                        }
                        _ => error,
                    }
                });
            }
            let next = self.peek();
            match next.kind {
                Kind::Comma => self.keep(next),
                Kind::CloseParen => {}
                Kind::End => return Err(self.unterminated(name.start..open.end, "function call", ")")),
                _ => return Err(self.no_comma(open, next, "Missing argument separator")),
            }
        }
        Ok(())
    }

    fn steps(&mut self) -> Scanned {
        let mut in_splat = false;
        loop {
            let token = self.peek();
            match token.kind {
                Kind::Dot => in_splat |= self.dotted_step(token, in_splat)?,
                Kind::OpenBracket => {
                    in_splat = false;
                    self.keep(token);
                    match self.accept(Kind::Star) {
                        Some(_) => self.close(token, Kind::CloseBracket, "Missing close bracket on splat index")?,
                        None => self.with_multiline(true, |scanner| {
                            scanner.expression()?;
                            scanner.close(token, Kind::CloseBracket, "Missing close bracket on index")
                        })?,
                    }
                }
                _ => return Ok(()),
            }
        }
    }

    /// Returns whether the step is a splat.
    fn dotted_step(&mut self, dot: Token, in_splat: bool) -> Scanned<bool> {
        self.keep(dot);
        let token = self.peek();
        let text = self.text(token);
        let bracketed = |inside: &str| self.mended("use brackets", dot.start..token.end, &format!("[{inside}]"));
        let invalid = || self.error(SyntaxCode::InvalidExpression, token.range());
        match token.kind {
            Kind::Star if in_splat => {
                let error = invalid().summary("Nested splat expression not allowed");
                return Err(error.detail("One `.*` cannot follow another.").help(bracketed("*")));
            }
            Kind::Identifier | Kind::Star => self.keep(token),
            Kind::Number if text.contains('.') => {
                let error = invalid().summary("Invalid legacy index syntax");
                let error = error.detail("Two dotted indexes in a row read as one decimal number.");
                return Err(error.help(bracketed(&text.replace('.', "]["))));
            }
            Kind::Number => {
                self.skeleton.write(token.end - 1, "0");
                self.skeleton.note(token.end - 1, Masked::Index(token.range()));
                self.seek(token.end);
            }
            _ => {
                return Err(self.unexpected(token, "the name of an attribute after the dot", |error| {
                    let help = match token.kind {
                        Kind::OpenBracket | Kind::Newline | Kind::CloseBrace => {
                            self.mended("remove the dot", dot.range(), "")
                        }
                        _ => "to compute a key, write `value[key]`".into(),
                    };
                    error.summary("Invalid attribute name").help(help)
                }));
            }
        }
        Ok(token.kind == Kind::Star)
    }
}
