//! A template as a flat run of text and markers, the rules that trim its white space, and its nesting.

use crate::source::Text;
use crate::syntax::{Expr, ExprKind, Iteration, TemplatePart};

#[derive(Debug)]
pub(super) enum Piece {
    /// Escapes are resolved. Outside quotes it never runs past the end of a line.
    Text(String),
    Interpolation(Expr),
    If(Expr),
    Else,
    For(Box<Iteration>),
    /// `endif` or `endfor`.
    End,
}

/// Collects the pieces of one template.
#[derive(Default)]
pub(super) struct Pieces {
    pieces: Vec<Piece>,
    strip_next: bool,
}

impl Pieces {
    pub(super) fn push_text(&mut self, mut text: String) {
        if text.is_empty() {
            return;
        }
        if std::mem::take(&mut self.strip_next) {
            text.drain(..text.len() - text.trim_start().len());
        }
        self.pieces.push(Piece::Text(text));
    }

    /// A `~` trims the neighbouring piece only, so in a heredoc it never reaches beyond one line.
    pub(super) fn push_marker(&mut self, marker: Piece, strip_before: bool, strip_after: bool) {
        if let (true, Some(Piece::Text(text))) = (strip_before, self.pieces.last_mut()) {
            text.truncate(text.trim_end().len());
        }
        self.pieces.push(marker);
        self.strip_next = strip_after;
    }

    /// Removes the indentation that all lines share, as `<<-` asks. Blank lines neither count nor change.
    pub(super) fn dedent(&mut self) {
        let mut lines = Vec::new();
        let mut starts_line = true;
        for piece in &mut self.pieces {
            let ends_line = matches!(piece, Piece::Text(text) if text.ends_with('\n'));
            match piece {
                _ if !starts_line => {}
                Piece::Text(text) if ends_line && text.trim().is_empty() => {}
                Piece::Text(text) => lines.push(text),
                _ => return,
            }
            starts_line = ends_line;
        }
        let indents = lines.iter().map(|line| line.chars().take_while(|c| c.is_whitespace()).count());
        let shared = indents.min().unwrap_or(0);
        for line in lines {
            line.drain(..line.chars().take(shared).map(char::len_utf8).sum::<usize>());
        }
    }

    /// The template, with each run of text joined into one. Every directive must have been ended.
    pub(super) fn finish(mut self) -> ExprKind {
        self.pieces.dedup_by(|next, kept| match (kept, next) {
            (Piece::Text(kept), Piece::Text(next)) => {
                kept.push_str(next);
                true
            }
            _ => false,
        });
        let (mut parts, _) = nest(&mut self.pieces.into_iter());
        match (parts.pop(), parts.is_empty()) {
            (None, _) => ExprKind::String(Text::default()),
            (Some(TemplatePart::Literal(text)), true) => ExprKind::String(text),
            (Some(TemplatePart::Interpolation(value)), true) => ExprKind::Interpolation(Box::new(value)),
            (Some(last), _) => {
                parts.push(last);
                ExprKind::Template(parts)
            }
        }
    }
}

/// The parts up to the end of the open directive, and whether that end is an `else`.
fn nest(pieces: &mut impl Iterator<Item = Piece>) -> (Vec<TemplatePart>, bool) {
    let mut parts = Vec::new();
    while let Some(piece) = pieces.next() {
        parts.push(match piece {
            Piece::Else => return (parts, true),
            Piece::End => break,
            Piece::Text(text) => TemplatePart::Literal(text.into()),
            Piece::Interpolation(value) => TemplatePart::Interpolation(value),
            Piece::If(condition) => {
                let (then, has_else) = nest(pieces);
                let otherwise = if has_else { nest(pieces).0 } else { Vec::new() };
                TemplatePart::If { condition, then, otherwise }
            }
            Piece::For(over) => TemplatePart::For { over, body: nest(pieces).0 },
        });
    }
    (parts, false)
}
