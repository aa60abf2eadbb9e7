//! Where to go on after a mistake. Brackets decide where they balance, and indentation where they do not.

use super::Parser;
use super::loose::{Loose, Placed, closer_of, is_closer, is_top_level_block};
use crate::syntax::lexer::{Kind, Token, token_at};

fn wants_operand(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Operator | Minus | Star | Bang | Question | Colon | Equals | Dot)
}

impl Parser<'_> {
    pub(super) fn starts_top_level_block(&self, first: Token) -> bool {
        is_top_level_block(self.source.text, first.start)
    }

    /// The start of the first top-level block after `from`, or the end of the text.
    pub(super) fn next_top_level_block(&self, from: usize) -> usize {
        let mut starts = Loose::new(self.source.text, from).map(|placed| placed.token.start);
        starts.find(|&at| is_top_level_block(self.source.text, at)).unwrap_or(self.source.text.len())
    }

    /// Where the item after this broken one starts, or the brace that closes their block.
    pub(super) fn item_end(&self, first: Token) -> usize {
        let text = self.source.text;
        let tokens = Loose::new(text, first.start);
        let own_indent = tokens.indent;
        let mut open: Vec<Kind> = Vec::new();
        // The first line that looks like the next item. It is the answer if the brackets never balance.
        let mut sibling = None;
        let (mut indented, mut previous) = (false, first.kind);
        for Placed { token, indent, starts_line } in tokens {
            if starts_line {
                let named = matches!(token.kind, Kind::Identifier | Kind::Quote);
                let defines =
                    named && matches!(token_at(text, token.end).kind, Kind::Equals | Kind::OpenBrace | Kind::Quote);
                let closes = token.kind == Kind::CloseBrace;
                let leaves = indent < own_indent && (closes || defines && (sibling.is_some() || indented));
                if leaves || is_top_level_block(text, token.start) {
                    return if open.is_empty() { token.start } else { sibling.unwrap_or(token.start) };
                }
                let follows =
                    indent <= own_indent && (defines || named && indent == own_indent && !wants_operand(previous));
                if open.is_empty() && (follows || closes && !indented) {
                    return token.start;
                } else if follows && defines && own_indent > 0 {
                    sibling.get_or_insert(token.start);
                }
                indented |= indent > own_indent;
            }
            previous = token.kind;
            if let Some(closer) = closer_of(token.kind) {
                open.push(closer);
            } else if is_closer(token.kind) {
                // A closer of another kind ends the few brackets that were left open inside its own.
                match open.iter().rev().take(4).position(|&closer| closer == token.kind) {
                    Some(inner) => open.truncate(open.len() - inner - 1),
                    None if token.kind == Kind::CloseBrace && starts_line && !indented => {
                        return sibling.unwrap_or(token.start);
                    }
                    None => {}
                }
            }
        }
        sibling.unwrap_or(text.len())
    }

    /// If this bracket is never closed, where its closer most likely belongs.
    pub(super) fn missing_closer(&self, bracket: Token) -> Option<usize> {
        let text = self.source.text;
        let tokens = Loose::new(text, bracket.end);
        let own_indent = tokens.indent;
        let (mut depth, mut previous, mut place) = (0_usize, bracket.end, None);
        for Placed { token, indent, starts_line } in tokens {
            if starts_line && (indent < own_indent || is_top_level_block(text, token.start)) {
                break;
            }
            if starts_line && indent == own_indent && !is_closer(token.kind) {
                place.get_or_insert(previous);
            }
            if closer_of(token.kind).is_some() {
                depth += 1;
            } else if is_closer(token.kind) && depth > 0 {
                depth -= 1;
            } else if Some(token.kind) == closer_of(bracket.kind) {
                return None;
            } else if is_closer(token.kind) {
                break;
            }
            previous = token.end;
        }
        Some(place.unwrap_or(previous))
    }

    /// For a block that is not closed before `end`: its own brace, and the one that indentation shows to be left open.
    pub(super) fn unbalanced_braces(&self, first: Token, end: usize) -> (Option<Token>, Option<Token>) {
        let mut open: Vec<Placed> = Vec::new();
        let mut culprit = None;
        for placed in Loose::new(self.source.text, first.start).take_while(|placed| placed.token.start < end) {
            match placed.token.kind {
                Kind::OpenBrace => open.push(placed),
                Kind::CloseBrace => {
                    let opener = open.pop().filter(|opener| placed.starts_line && opener.indent > placed.indent);
                    culprit = culprit.or(opener.map(|opener| opener.token));
                }
                _ => {}
            }
        }
        (open.first().map(|placed| placed.token), culprit)
    }
}
