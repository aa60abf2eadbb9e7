//! Files, blocks and arguments. A mistake costs the one item that holds it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::advice::named;
use super::definition::definition_required;
use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, Diagnostics, SyntaxCode};
use crate::source::{Span, Text};
use crate::syntax::lexer::{Kind, Token, token_at};
use crate::syntax::limits::{self, MAX_DEPTH, MAX_ERRORS};
use crate::syntax::{Attribute, Block, Body, DamagedBlock, Expr, ExprKind, Name};

/// Up to this many, comparing every pair of arguments is quicker than a hash table.
const FEW_ARGUMENTS: usize = 12;

/// What is known of the file beyond the body being read.
#[derive(Default)]
struct File {
    errors: Diagnostics,
    /// The `{` of each open block, outermost first.
    open: Vec<Token>,
    /// The top-level item being read has a mistake, so a brace too many or too few is no news.
    recovering: bool,
}

/// Why an item could not be read.
enum ItemError {
    Mistake(Diagnostic),
    /// The text ends inside the block that this brace opens.
    Unclosed(Token),
}

impl From<Diagnostic> for ItemError {
    fn from(mistake: Diagnostic) -> Self {
        Self::Mistake(mistake)
    }
}

impl Parser<'_> {
    pub(in crate::syntax) fn file(&mut self, out: &mut Diagnostics) -> Body {
        let mut file = File::default();
        let mut body = Body::empty(self.source.span(0..0));
        self.items(&mut body, &mut file);
        out.append(&mut file.errors);
        body
    }

    /// Reads up to the brace that closes the body, or to the end. Returns the innermost brace left open, if any.
    fn items(&mut self, body: &mut Body, file: &mut File) -> Option<Token> {
        let top = file.open.is_empty();
        let unclosed = loop {
            let first = self.skip_newlines();
            match first.kind {
                Kind::End => break file.open.last().copied(),
                Kind::CloseBrace if !top => break None,
                Kind::CloseBrace if file.recovering => {
                    self.take(first);
                    continue;
                }
                _ if file.errors.len() >= MAX_ERRORS => {
                    body.damaged = true;
                    if !top {
                        break file.open.last().copied();
                    }
                    file.errors.push(limits::too_many_errors(self.span(first)));
                    break None;
                }
                _ => {}
            }
            file.recovering &= !(top && self.starts_top_level_block(first));
            let mut header = Vec::new();
            match self.item(first, body, &mut header, file) {
                Ok(()) => continue,
                Err(ItemError::Unclosed(brace)) if !top => break Some(brace),
                Err(ItemError::Unclosed(brace)) => self.cut_unclosed(first, brace, file),
                Err(ItemError::Mistake(mistake)) => {
                    file.errors.push(mistake);
                    if !self.skip_item(first, body, header.is_empty(), top) {
                        header.clear();
                    }
                }
            }
            file.recovering = true;
            let mut names = header.into_iter();
            if let Some(kind) = names.next() {
                let length = self.source.text[first.start..self.at].trim_end().len();
                let span = self.source.span(first.start..first.start + length);
                body.damaged_blocks.push(DamagedBlock { kind, labels: names.collect(), span });
            }
        };
        drop_repeats(&mut body.attributes, &mut file.errors);
        unclosed
    }

    /// Moves past a broken item, keeping the name of an argument. Returns whether the item may have been a block.
    fn skip_item(&mut self, first: Token, body: &mut Body, nameless: bool, top: bool) -> bool {
        let end = self.item_end(first);
        self.seek(end);
        let sign = token_at(self.source.text, first.end);
        if first.kind != Kind::Identifier || sign.kind != Kind::Equals || top {
            let skipped = &self.source.text[first.start..end];
            body.damaged |= !top || nameless && skipped.contains('{');
            return !nameless;
        }
        let skipped = self.source.text[sign.end..end.max(sign.end)].trim_end();
        let value = Expr { kind: ExprKind::Invalid, span: self.source.span(sign.end..sign.end + skipped.len()) };
        body.attributes.push(Attribute { name: self.source.name(first.range()), value: Arc::new(value) });
        body.damaged |= skipped.contains(['=', '\n']);
        false
    }

    /// Gives up a top-level block that never closes, and goes back to the first block that it swallowed.
    fn cut_unclosed(&mut self, first: Token, innermost: Token, file: &mut File) {
        let end = self.next_top_level_block(first.end);
        let (from, to) = (self.span(first).start, self.source.span(end..end).start);
        let start = |error: &Diagnostic| {
            error.0.related.first().map(|(opened, _)| *opened).or(error.0.span).map_or(0, |span| span.start)
        };
        file.errors.retain(|error| start(error) < to || end == self.source.text.len());
        if file.errors.last().is_none_or(|error| start(error) < from) {
            let (outermost, culprit) = self.unbalanced_braces(first, end);
            let brace = if innermost.start < end { innermost } else { outermost.unwrap_or(innermost) };
            let error = self.error(SyntaxCode::UnclosedBlock, brace.range()).detail("No `}` closes this block.");
            file.errors.push(match culprit.filter(|culprit| culprit.start != brace.start) {
                Some(culprit) => error
                    .related(self.span(culprit), "by the indentation, this is the one left open")
                    .help("add the missing `}`"),
                None => error.help("add `}` on a line of its own, after the block's last argument"),
            });
        }
        self.seek(end);
    }

    /// Reads an argument or a block into `body`. `header` gets the kind and labels of a block as they are read.
    fn item(
        &mut self,
        first: Token,
        body: &mut Body,
        header: &mut Vec<Name>,
        file: &mut File,
    ) -> Result<(), ItemError> {
        if first.kind != Kind::Identifier {
            return Err(self.no_name(first).into());
        }
        self.take(first);
        let next = self.peek();
        if next.kind == Kind::Equals {
            let attribute = self.attribute(first, next)?;
            self.end_of_argument()?;
            body.attributes.push(attribute);
            return Ok(());
        }
        header.push(self.source.name(first.range()));
        if !matches!(next.kind, Kind::Quote | Kind::Identifier | Kind::OpenBrace) {
            return Err(self.no_definition(first, next).into());
        }
        let open = self.labels(header).inspect_err(|error| {
            if error.0.code == SyntaxCode::UnclosedString.into() {
                *header = self.words_of_header(first);
            }
        })?;
        let header_span = self.source.span(first.start..self.taken);
        let inside = self.block_body(open, file)?;
        let kind = header.remove(0);
        let (labels, span) = (std::mem::take(header), self.source.span(first.start..self.taken));
        body.blocks.push(Block { kind, labels, header: header_span, span, body: Arc::new(inside) });
        let after = self.peek();
        if !matches!(after.kind, Kind::Newline | Kind::End) {
            file.errors.push(self.unexpected(after, "a line break after the block", |error| {
                named(error, SyntaxCode::MissingNewline, "Missing newline after block definition")
                    .fix(self.line_break(after))
            }));
            file.recovering = true;
            body.damaged |= !file.open.is_empty();
            match after.kind {
                Kind::Identifier | Kind::CloseBrace => {}
                _ => self.seek(after.start + self.rest_of_line(after.start).len()),
            }
        }
        Ok(())
    }

    fn attribute(&mut self, name: Token, equals: Token) -> Parsed<Attribute> {
        self.take(equals);
        Ok(Attribute { name: self.source.name(name.range()), value: Arc::new(self.value()?) })
    }

    fn end_of_argument(&mut self) -> Parsed<()> {
        let found = self.peek();
        if matches!(found.kind, Kind::Newline | Kind::End) {
            return Ok(());
        }
        Err(self.unexpected(found, "a line break after the argument", |error| {
            let comma = found.kind == Kind::Comma;
            let summary = if comma { "Unexpected comma after argument" } else { "Missing newline after argument" };
            named(error, SyntaxCode::MissingNewline, summary).fix(self.line_break(found))
        }))
    }

    /// Reads the labels, and returns the brace after them.
    fn labels(&mut self, header: &mut Vec<Name>) -> Parsed<Token> {
        let start = self.peek().start;
        loop {
            let token = self.peek();
            match token.kind {
                Kind::OpenBrace => return Ok(token),
                Kind::Identifier => {
                    header.push(self.source.name(token.range()));
                    self.take(token);
                }
                Kind::Quote => {
                    let text = self.quoted_label(token)?;
                    header.push(Name { text, span: self.source.span(token.start..self.at) });
                }
                _ => return Err(self.no_brace(start, token, header.len() - 1)),
            }
        }
    }

    /// A header with a quote missing, as it was meant: its labels have not been told apart rightly.
    fn words_of_header(&self, kind: Token) -> Vec<Name> {
        let words =
            self.rest_of_line(kind.start).split(['"', '“', '”', ' ', '\t', '{', '}']).filter(|word| !word.is_empty());
        words.map(|word| Name { text: word.into(), span: self.span(kind) }).collect()
    }

    fn block_body(&mut self, open: Token, file: &mut File) -> Result<Body, ItemError> {
        if file.open.len() >= MAX_DEPTH {
            return Err(limits::too_deep(self.span(open)).into());
        }
        let mut body = Body::empty(self.span(open));
        self.take(open);
        let first = self.peek();
        if matches!(first.kind, Kind::Newline | Kind::End | Kind::CloseBrace) {
            file.open.push(open);
            let unclosed = self.items(&mut body, file);
            file.open.pop();
            unclosed.map_or(Ok(()), |brace| Err(ItemError::Unclosed(brace)))?;
        } else {
            body.attributes.push(self.sole_argument(open, first)?);
        }
        let close = self.peek();
        self.take(close);
        Ok(body)
    }

    /// The argument of a block that is written on one line.
    fn sole_argument(&mut self, open: Token, name: Token) -> Result<Attribute, ItemError> {
        if name.kind != Kind::Identifier {
            return Err(self.unexpected(name, "the name of an argument", definition_required).into());
        }
        self.take(name);
        let sign = self.peek();
        match sign.kind {
            Kind::Equals => {}
            Kind::Quote | Kind::Identifier | Kind::OpenBrace => {
                let error = self.error(SyntaxCode::MissingNewline, name.start..sign.end);
                let error = error.summary("Argument definition required");
                return Err(error
                    .detail("A block on one line cannot hold another block.")
                    .fix(self.unfolded(open))
                    .into());
            }
            _ => return Err(self.no_definition(name, sign).into()),
        }
        let attribute = self.attribute(name, sign)?;
        let found = self.peek();
        match found.kind {
            Kind::CloseBrace => Ok(attribute),
            Kind::End => Err(ItemError::Unclosed(open)),
            _ => Err(ItemError::Mistake(self.unexpected(
                found,
                "the `}` of a block that is written on one line",
                |error| {
                    named(error, SyntaxCode::MissingNewline, "Invalid single-argument block definition")
                        .fix(self.unfolded(open))
                },
            ))),
        }
    }
}

/// Keeps the first argument of each name.
fn drop_repeats(attributes: &mut Vec<Attribute>, errors: &mut Diagnostics) {
    let repeats = |(at, later): (usize, &Attribute)| attributes[..at].iter().any(|it| it.name.text == later.name.text);
    if attributes.len() <= FEW_ARGUMENTS && !attributes.iter().enumerate().any(repeats) {
        return;
    }
    let mut seen: FxHashMap<Text, Span> = FxHashMap::with_capacity_and_hasher(attributes.len(), Default::default());
    attributes.retain(|Attribute { name, .. }| {
        let first = *seen.entry(name.text.clone()).or_insert(name.span);
        if first != name.span && errors.len() < MAX_ERRORS {
            errors.push(
                Diagnostic::error(SyntaxCode::RepeatedArgument, name.span)
                    .detail(format!("`{}` is set twice in one block.", name.text))
                    .related(first, "first set here")
                    .help("remove one of the two"),
            );
        }
        first == name.span
    });
}
