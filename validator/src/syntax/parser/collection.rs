//! Tuples, objects and `for` expressions.

use std::ops::Range;
use std::sync::Arc;

use super::advice::{line_start, named, sure};
use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, Fix, SyntaxCode};
use crate::syntax::lexer::{Kind, Token, token_at};
use crate::syntax::{Expr, ExprKind, For, Iteration, ObjectItem};

const FOR_SHAPES: &str = "the two forms are:\n[for item in list : value if condition]\n\
                          { for key, item in map : new_key => value if condition }";

impl Parser<'_> {
    pub(super) fn collection(&mut self, open: Token) -> Parsed<Expr> {
        self.take(open);
        let first = self.skip_newlines();
        let kind = match open.kind {
            _ if self.is_word(first, "for") => self.with_multiline(true, |parser| parser.for_expression(open, first)),
            Kind::OpenBracket => self.with_multiline(true, |parser| parser.tuple(open)),
            _ => self.with_multiline(false, |parser| parser.object(open)),
        }?;
        Ok(self.node(open.start, kind))
    }

    fn tuple(&mut self, open: Token) -> Parsed<ExprKind> {
        let mut items = Vec::new();
        while self.accept(Kind::CloseBracket).is_none() {
            items.push(self.expression()?);
            let next = self.peek();
            match next.kind {
                Kind::Comma => self.take(next),
                Kind::CloseBracket => {}
                Kind::End => return Err(self.unterminated(open.range(), "tuple constructor expression", "]")),
                _ => return Err(self.no_comma(open, next, "Missing item separator")),
            }
        }
        Ok(ExprKind::Tuple(items))
    }

    fn object(&mut self, open: Token) -> Parsed<ExprKind> {
        let mut items = Vec::new();
        loop {
            let first = self.skip_newlines();
            if first.kind == Kind::CloseBrace {
                self.take(first);
                return Ok(ExprKind::Object(items));
            }
            let mut key = self.expression()?;
            if matches!(key.kind, ExprKind::Variable(_) | ExprKind::Null | ExprKind::Bool(_)) {
                key.kind = ExprKind::String(self.text(first).into());
            }
            let sign = self.peek();
            match sign.kind {
                Kind::Equals | Kind::Colon => self.take(sign),
                Kind::End => return Err(self.unterminated(open.range(), "object constructor expression", "}")),
                _ => return Err(self.no_equals(open, first, sign)),
            }
            items.push(ObjectItem { key, value: Arc::new(self.expression()?) });
            let next = self.peek();
            match next.kind {
                Kind::Comma | Kind::Newline => self.take(next),
                Kind::CloseBrace => {}
                Kind::End => return Err(self.unterminated(open.range(), "object constructor expression", "}")),
                _ => return Err(self.no_comma(open, next, "Missing attribute separator")),
            }
        }
    }

    /// The text ends inside brackets.
    pub(super) fn unterminated(&self, open: Range<usize>, what: &str, closer: &str) -> Diagnostic {
        self.error(SyntaxCode::UnclosedBracket, open)
            .summary(format!("Unterminated {what}"))
            .detail(format!("The text ends before the `{closer}` that closes this."))
            .fix(self.inserted("close it", closer))
    }

    /// Something other than a comma or the closing bracket follows an item.
    pub(super) fn no_comma(&self, open: Token, found: Token, summary: &str) -> Diagnostic {
        let closer = match open.kind {
            Kind::OpenParen => ")",
            Kind::OpenBracket => "]",
            _ => "}",
        };
        self.unexpected(found, &format!("a comma or `{closer}`"), |error| {
            if let Some(at) = self.missing_closer(open) {
                return named(error, SyntaxCode::UnclosedBracket, summary)
                    .cause(format!("Unclosed `{}`", self.text(open)))
                    .related(self.span(open), "opened here")
                    .fix(self.mended("close it", at..at, closer));
            }
            let error = named(error, SyntaxCode::MissingComma, summary);
            match found.kind {
                Kind::Equals | Kind::Colon if open.kind != Kind::OpenBrace => {
                    error.help("only an object has keys: put `{` and `}` around them")
                }
                _ if found.start == self.taken && self.source.text[..self.taken].ends_with('"') => {
                    error.help("write a quote inside a string as `\\\"`")
                }
                Kind::Identifier | Kind::Number | Kind::Quote | Kind::Heredoc | Kind::OpenBrace | Kind::OpenParen => {
                    error.fix(self.missing_comma(found))
                }
                _ => error,
            }
        })
    }

    /// A word that stands alone on the same line may as well be unquoted text, or another language's operator.
    fn missing_comma(&self, found: Token) -> Fix {
        let goes_on = matches!(token_at(self.source.text, found.end).kind, Kind::Dot | Kind::Equals | Kind::Colon);
        let starts_line = self.source.text[self.taken..found.start].contains('\n');
        let is_item = found.start > self.taken && (found.kind != Kind::Identifier || goes_on || starts_line);
        let fix = self.inserted("add a comma", ",");
        if is_item { sure(fix) } else { fix }
    }

    fn no_equals(&self, open: Token, key: Token, found: Token) -> Diagnostic {
        self.unexpected(found, "`=` and a value after the key", |error| {
            let alone = matches!(found.kind, Kind::Newline | Kind::Comma);
            let summary = if alone { "Missing attribute value" } else { "Missing key/value separator" };
            if self.missing_closer(open).is_some() {
                return named(error, SyntaxCode::UnclosedBracket, summary)
                    .cause("Unclosed `{`")
                    .related(self.span(open), "opened here")
                    .help("close the object with `}` after its last item");
            }
            let error = named(error, SyntaxCode::MissingEquals, summary);
            let opener = &self.source.text[line_start(self.source.text, open.start)..open.start];
            let name = opener.trim().strip_suffix('=').map(str::trim_end);
            match found.kind {
                _ if alone || found.kind == Kind::CloseBrace => {
                    error.help("give the key a value, or, for a list, use `[` and `]` in place of the braces")
                }
                Kind::Arrow => error.fix(sure(self.mended("`=>` belongs to `for`; here use `=`", found.range(), "="))),
                Kind::Quote if self.is_word(key, "dynamic") => error.help(format!(
                    "`dynamic` works in a block, not in an object. Remove the `=` from `{} = {{`, or use `for`",
                    name.unwrap_or("name")
                )),
                Kind::OpenBrace => error.fix(self.missing_equals("an object cannot hold a block; add `=`", found)),
                _ if found.start == self.taken => {
                    let length = self.rest_of_line(key.start).find([' ', '=']).unwrap_or(0);
                    let written = &self.source.text[key.start..key.start + length];
                    error.fix(self.mended("quote the key", key.start..key.start + length, &format!("\"{written}\"")))
                }
                _ => error.fix(self.missing_equals("add `=`", found)),
            }
        })
    }

    fn for_expression(&mut self, open: Token, keyword: Token) -> Parsed<ExprKind> {
        let invalid = |error| named(error, SyntaxCode::InvalidFor, "Invalid 'for' expression").help(FOR_SHAPES);
        self.take(keyword);
        if matches!(self.peek().kind, Kind::Equals | Kind::Colon) && open.kind == Kind::OpenBrace {
            let error = self.error(SyntaxCode::InvalidFor, self.peeked.unwrap_or(keyword).range());
            let error = error.detail("As the first key of an object, `for` starts a `for` expression.");
            return Err(error.fix(sure(self.mended("quote the key", keyword.range(), "\"for\""))));
        }
        let over = self.iteration(invalid)?;
        if self.accept(Kind::Colon).is_none() {
            let found = self.peek();
            return Err(self.unexpected(found, "`:` after the collection", |error| {
                invalid(error).fix(self.inserted("add the colon", " :"))
            }));
        }
        let first = self.peek();
        let (mut key, mut value) = (None, self.expression()?);
        let first_end = self.taken;
        let keyed = self.accept(Kind::Arrow).is_some();
        if keyed {
            key = Some(std::mem::replace(&mut value, self.expression()?));
        }
        let value_end = self.taken;
        let group = self.accept(Kind::Ellipsis);
        let word = self.peek();
        let mut condition = None;
        if self.is_word(word, "if") {
            self.take(word);
            condition = Some(self.expression()?);
        }
        let object = open.kind == Kind::OpenBrace;
        if self.accept(if object { Kind::CloseBrace } else { Kind::CloseBracket }).is_none() {
            let found = self.peek();
            let wanted = if object { "the `}` that ends the `for`" } else { "the `]` that ends the `for`" };
            return Err(self.unexpected(found, wanted, |error| match found.kind {
                Kind::Equals | Kind::Colon if object && !keyed => {
                    invalid(error).fix(sure(self.mended("put `=>` between the key and the value", found.range(), "=>")))
                }
                Kind::Comma if matches!(self.after_comma(found), Kind::CloseBrace | Kind::CloseBracket) => {
                    invalid(error).fix(sure(self.mended("remove the comma", found.range(), "")))
                }
                _ => invalid(error),
            }));
        }
        let (range, detail) = match (object, keyed, group) {
            (true, false, _) => (first.start..value_end, "Between braces, `for` needs a key: `key => value`."),
            (false, true, _) => {
                (first.start..first_end, "Between square brackets, `for` makes a list, which has no keys.")
            }
            (false, false, Some(dots)) => (dots.range(), "`...` groups values by key, and a list has no keys."),
            _ => return Ok(ExprKind::For(Box::new(For { over, key, value, group: group.is_some(), condition }))),
        };
        Err(invalid(self.error(SyntaxCode::InvalidFor, range)).detail(detail))
    }

    fn after_comma(&self, comma: Token) -> Kind {
        let mut token = token_at(self.source.text, comma.end);
        while token.kind == Kind::Newline {
            token = token_at(self.source.text, token.end);
        }
        token.kind
    }

    /// `key, value in collection`
    pub(super) fn iteration(&mut self, invalid: impl Fn(Diagnostic) -> Diagnostic) -> Parsed<Iteration> {
        let name = |parser: &mut Self| {
            let token = parser.peek();
            if token.kind != Kind::Identifier {
                return Err(parser.unexpected(token, "a name for the element", &invalid));
            }
            parser.take(token);
            Ok(parser.source.name(token.range()))
        };
        let (mut key, mut value) = (None, name(self)?);
        if self.accept(Kind::Comma).is_some() {
            key = Some(std::mem::replace(&mut value, name(self)?));
        }
        let word = self.peek();
        if !self.is_word(word, "in") {
            return Err(self.unexpected(word, "`in`", &invalid));
        }
        self.take(word);
        Ok(Iteration { key, value, collection: self.expression()? })
    }
}
