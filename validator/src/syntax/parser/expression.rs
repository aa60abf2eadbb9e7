//! Operators, terms, traversals and calls.

use super::advice::{named, sure};
use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, Fix, SyntaxCode};
use crate::syntax::lexer::{Kind, Token, heredoc_marker, token_at};
use crate::syntax::limits::{self, MAX_OPERATORS};
use crate::syntax::{BinaryOperator, Call, Expr, ExprKind, Name, Step, StepKind, UnaryOperator};

/// The operator that is written so, and how tightly it binds.
fn binary_operator(written: &str) -> Option<(BinaryOperator, u8)> {
    Some(match written {
        "||" => (BinaryOperator::Or, 1),
        "&&" => (BinaryOperator::And, 2),
        "==" => (BinaryOperator::Equal, 3),
        "!=" => (BinaryOperator::NotEqual, 3),
        "<" => (BinaryOperator::Less, 4),
        "<=" => (BinaryOperator::LessOrEqual, 4),
        ">" => (BinaryOperator::Greater, 4),
        ">=" => (BinaryOperator::GreaterOrEqual, 4),
        "+" => (BinaryOperator::Add, 5),
        "-" => (BinaryOperator::Subtract, 5),
        "*" => (BinaryOperator::Multiply, 6),
        "/" => (BinaryOperator::Divide, 6),
        "%" => (BinaryOperator::Modulo, 6),
        _ => return None,
    })
}

fn is_binary_operator(token: Token) -> bool {
    matches!(token.kind, Kind::Operator | Kind::Minus | Kind::Star)
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.nested(Self::conditional)
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<Expr>) -> Parsed<Expr> {
        let first = self.peek();
        self.descend(first)?;
        let siblings = std::mem::take(&mut self.operators);
        let parsed = parse(self);
        self.operators = self.operators.max(siblings);
        self.depth -= 1;
        parsed
    }

    fn conditional(&mut self) -> Parsed<Expr> {
        let mut condition = self.operand()?;
        if is_binary_operator(self.peek()) {
            let mut chain = 0;
            condition = self.operation(condition, 0, &mut chain)?;
            self.operators += chain;
        }
        if self.accept(Kind::Question).is_none() {
            return Ok(condition);
        }
        let when_true = self.expression()?;
        if self.accept(Kind::Colon).is_none() {
            return Err(self.no_false_result());
        }
        let when_false = self.expression()?;
        let span = condition.span.to(when_false.span);
        Ok(Expr { kind: ExprKind::Conditional(Box::new([condition, when_true, when_false])), span })
    }

    fn no_false_result(&mut self) -> Diagnostic {
        let found = self.peek();
        self.unexpected(found, "`:` and the result for a false condition", |error| {
            let fix = match self.after_line_break(found) {
                Kind::Colon => Fix::guess(self.parenthesize(found)),
                _ => self.inserted("give both results", " : null"),
            };
            error.summary("Missing false expression in conditional").fix(fix)
        })
    }

    fn after_line_break(&self, token: Token) -> Kind {
        if token.kind == Kind::Newline { token_at(self.source.text, token.end).kind } else { token.kind }
    }

    /// Joins `left` to what follows it by the operators that bind more tightly than `floor`. `chain` counts them.
    fn operation(&mut self, mut left: Expr, floor: u8, chain: &mut usize) -> Parsed<Expr> {
        loop {
            let token = self.peek();
            let found = is_binary_operator(token).then(|| binary_operator(self.text(token))).flatten();
            let Some((operator, precedence)) = found.filter(|&(_, precedence)| precedence > floor) else {
                return Ok(left);
            };
            self.take(token);
            let right = self.operand()?;
            *chain += 1;
            if self.operators + *chain > MAX_OPERATORS {
                return Err(limits::too_many_operators(self.span(token)));
            }
            let right = self.operation(right, precedence, chain)?;
            let span = left.span.to(right.span);
            left = Expr { kind: ExprKind::Binary(operator, Box::new([left, right])), span };
        }
    }

    fn operand(&mut self) -> Parsed<Expr> {
        let token = self.peek();
        let term = match token.kind {
            Kind::Minus => self.unary(token, UnaryOperator::Negate),
            Kind::Bang => self.unary(token, UnaryOperator::Not),
            Kind::Identifier => self.name_or_call(token),
            Kind::Number => self.number(token),
            Kind::Quote => self.quoted(token),
            Kind::Heredoc => self.heredoc(token),
            Kind::OpenBracket | Kind::OpenBrace => self.collection(token),
            Kind::OpenParen => self.with_multiline(true, |parser| parser.parenthesized(token)),
            _ => Err(self.no_operand(token)),
        }?;
        if !matches!(self.peek().kind, Kind::Dot | Kind::OpenBracket) {
            return Ok(term);
        }
        let steps = self.steps()?;
        Ok(self.node(token.start, ExprKind::Traversal(Box::new(term), steps)))
    }

    fn unary(&mut self, sign: Token, operator: UnaryOperator) -> Parsed<Expr> {
        self.take(sign);
        let operand = self.nested(Self::operand)?;
        Ok(Expr { span: self.span(sign).to(operand.span), kind: ExprKind::Unary(operator, Box::new(operand)) })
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
                error.fix(sure(self.mended("remove the extra comma", token.range(), "")))
            }
            Kind::Dot if rest[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                error.fix(sure(self.mended("start the number with a digit", token.range(), "0.")))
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
                error.fix(self.mended(advice, token.start..token.start + rest.len(), &opening))
            }
            _ => error,
        })
    }

    fn number(&mut self, token: Token) -> Parsed<Expr> {
        let digits = self.text(token);
        let (mantissa, exponent) = digits.split_once(['e', 'E']).unwrap_or((digits, "0"));
        if mantissa.matches('.').count() > 1 || exponent.parse::<i32>().is_err() {
            let fix = self.mended("if it is text, quote it", token.range(), &format!("\"{digits}\""));
            let error = self.error(SyntaxCode::InvalidExpression, token.range()).summary("Invalid number literal");
            return Err(error.detail("This cannot be read as a number.").fix(fix));
        }
        self.take(token);
        Ok(self.node(token.start, ExprKind::Number(digits.into())))
    }

    fn parenthesized(&mut self, open: Token) -> Parsed<Expr> {
        self.take(open);
        let inside = self.expression()?;
        self.close(open, Kind::CloseParen, "Unbalanced parentheses")?;
        Ok(self.node(open.start, ExprKind::Parenthesized(Box::new(inside))))
    }

    /// Takes the bracket that matches `open`.
    fn close(&mut self, open: Token, closer: Kind, summary: &str) -> Parsed<()> {
        if self.accept(closer).is_some() {
            return Ok(());
        }
        let (found, bracket) = (self.peek(), if closer == Kind::CloseParen { ")" } else { "]" });
        Err(self.unexpected(found, &format!("`{bracket}`"), |error| {
            named(error, SyntaxCode::UnclosedBracket, summary)
                .related(self.span(open), "opened here")
                .fix(self.inserted("close it", bracket))
        }))
    }

    fn name_or_call(&mut self, first: Token) -> Parsed<Expr> {
        self.take(first);
        let kind = match (self.peek().kind, self.text(first)) {
            (Kind::OpenParen | Kind::DoubleColon, _) => ExprKind::Call(self.call(first)?),
            (_, "null") => ExprKind::Null,
            (_, "true") => ExprKind::Bool(true),
            (_, "false") => ExprKind::Bool(false),
            (_, name) => ExprKind::Variable(name.into()),
        };
        Ok(self.node(first.start, kind))
    }

    fn call(&mut self, first: Token) -> Parsed<Box<Call>> {
        let name = self.function_name(first)?;
        let open = self.peek();
        if open.kind != Kind::OpenParen {
            return Err(self.unexpected(open, "`(` after the name of a function", |error| {
                error.summary("Missing open parenthesis").fix(self.inserted("call it", "()"))
            }));
        }
        let mut call = Box::new(Call { name, arguments: Vec::new(), expand_last: false });
        self.with_multiline(true, |parser| parser.arguments(first, open, &mut call))?;
        Ok(call)
    }

    /// The name that starts with `first`, which has been taken. Blanks around `::` are no part of it.
    fn function_name(&mut self, first: Token) -> Parsed<Name> {
        if self.peek().kind != Kind::DoubleColon {
            return Ok(self.source.name(first.range()));
        }
        let mut parts = vec![self.text(first)];
        while self.accept(Kind::DoubleColon).is_some() {
            let part = self.peek();
            if part.kind != Kind::Identifier {
                return Err(self.unexpected(part, "a name after `::`", |error| error.summary("Missing function name")));
            }
            self.take(part);
            parts.push(self.text(part));
        }
        Ok(Name { text: parts.join("::").into(), span: self.source.span(first.start..self.taken) })
    }

    fn arguments(&mut self, name: Token, open: Token, call: &mut Call) -> Parsed<()> {
        self.take(open);
        while self.accept(Kind::CloseParen).is_none() {
            call.arguments.push(self.expression()?);
            let next = self.peek();
            match next.kind {
                Kind::Comma => self.take(next),
                Kind::CloseParen => {}
                Kind::Ellipsis => {
                    call.expand_last = true;
                    return self.close_after_dots(open, next);
                }
                Kind::End => return Err(self.unterminated(name.start..open.end, "function call", ")")),
                _ => return Err(self.no_comma(open, next, "Missing argument separator")),
            }
        }
        Ok(())
    }

    fn close_after_dots(&mut self, open: Token, dots: Token) -> Parsed<()> {
        self.take(dots);
        self.close(open, Kind::CloseParen, "Missing closing parenthesis").map_err(|mut error| {
            error.0.span = Some(self.span(dots));
            match self.peek().kind {
                Kind::Comma => error.help("`...` expands the last argument only; join the lists with `concat` first"),
                _ => error,
            }
        })
    }

    fn steps(&mut self) -> Parsed<Vec<Step>> {
        let mut steps = Vec::new();
        let mut in_splat = false;
        loop {
            let token = self.peek();
            let kind = match token.kind {
                Kind::Dot => self.dotted_step(token, in_splat)?,
                Kind::OpenBracket => self.bracketed_step(token)?,
                _ => return Ok(steps),
            };
            in_splat = matches!(kind, StepKind::AttributeSplat) || in_splat && token.kind == Kind::Dot;
            steps.push(Step { kind, span: self.source.span(token.start..self.taken) });
        }
    }

    fn bracketed_step(&mut self, open: Token) -> Parsed<StepKind> {
        self.take(open);
        if self.accept(Kind::Star).is_some() {
            self.close(open, Kind::CloseBracket, "Missing close bracket on splat index")?;
            return Ok(StepKind::FullSplat);
        }
        self.with_multiline(true, |parser| {
            let key = parser.expression()?;
            parser.close(open, Kind::CloseBracket, "Missing close bracket on index")?;
            Ok(StepKind::Index(key))
        })
    }

    fn dotted_step(&mut self, dot: Token, in_splat: bool) -> Parsed<StepKind> {
        self.take(dot);
        let token = self.peek();
        let text = self.text(token);
        let bracketed = |inside: &str| self.mended("use brackets", dot.start..token.end, &format!("[{inside}]"));
        let invalid = || self.error(SyntaxCode::InvalidExpression, token.range());
        let kind = match token.kind {
            Kind::Identifier => StepKind::Attribute(text.into()),
            Kind::Star if in_splat => {
                let error = invalid().summary("Nested splat expression not allowed");
                return Err(error.detail("One `.*` cannot follow another.").fix(bracketed("*")));
            }
            Kind::Star => StepKind::AttributeSplat,
            Kind::Number if text.contains('.') => {
                let error = invalid().summary("Invalid legacy index syntax");
                let error = error.detail("Two dotted indexes in a row read as one decimal number.");
                return Err(error.fix(sure(bracketed(&text.replace('.', "][")))));
            }
            Kind::Number => StepKind::LegacyIndex(Expr { kind: ExprKind::Number(text.into()), span: self.span(token) }),
            _ => {
                return Err(self.unexpected(token, "the name of an attribute after the dot", |error| {
                    let fix = match token.kind {
                        Kind::OpenBracket | Kind::Newline | Kind::CloseBrace => {
                            self.mended("remove the dot", dot.range(), "")
                        }
                        _ => Fix::guess("to compute a key, write `value[key]`"),
                    };
                    error.summary("Invalid attribute name").fix(fix)
                }));
            }
        };
        self.take(token);
        Ok(kind)
    }
}
