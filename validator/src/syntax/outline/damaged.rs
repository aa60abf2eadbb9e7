//! The outline of what the parser had to skip: broken, cut-off and 0.11 code.

use std::ops::Range;

use super::{Node, NodeKind, Outliner};
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::parser::Parser;
use crate::syntax::parser::loose::{Loose, Placed, depth_after};

/// The inside of each damaged block is parsed anew. Inside this many, blocks have no items, which keeps that linear.
const MAX_REREADS: usize = 16;

impl Outliner<'_> {
    /// The items between two that the parser has read. Each ends at a line break outside brackets.
    pub(super) fn skipped_items(self, gap: Range<usize>) -> Vec<Node> {
        let (mut starts, mut depth) = (Vec::new(), 0);
        for Placed { token, starts_line, .. } in Loose::new(&self.file.text[gap.clone()], 0) {
            if starts.is_empty() || starts_line && depth == 0 {
                starts.push(gap.start + token.start);
            }
            depth = depth_after(depth, token);
        }
        starts.push(gap.end);
        starts.windows(2).filter_map(|pair| self.damaged_item(pair[0]..pair[1])).collect()
    }

    /// The item that this range holds, with any comments after it. Names may be quoted, as 0.11 allowed.
    pub(super) fn damaged_item(self, range: Range<usize>) -> Option<Node> {
        let text = &self.file.text[range.clone()];
        let tokens: Vec<Token> = Loose::new(text, 0).map(|placed| placed.token).collect();
        let end = range.start + text[..tokens.last()?.end].trim_end().len();
        let range = range.start + tokens[0].start..end;
        let offset = |at: usize| (range.start - tokens[0].start + at).min(end);
        let words = tokens.iter().take_while(|token| matches!(token.kind, Kind::Identifier | Kind::Quote));
        let mut header: Vec<String> = words.map(|word| text[word.range()].trim_matches('"').to_owned()).collect();
        let (kind, inner, children) = match (header.len(), &tokens[header.len()..]) {
            (1, [Token { kind: Kind::Equals, .. }, value @ ..]) => {
                let start = value.first().map_or(end, |first| offset(first.start));
                (NodeKind::Argument(header.remove(0)), start..end, Vec::new())
            }
            (1.., [open @ Token { kind: Kind::OpenBrace, .. }, inside @ ..]) => {
                let inner = offset(open.end)..closing_brace(inside).map_or(end, |close| offset(close.start));
                (NodeKind::Block(header), inner.clone(), self.reread(inner))
            }
            _ => (NodeKind::Unreadable, range.clone(), Vec::new()),
        };
        Some(Node { kind, range, inner, children })
    }

    fn reread(self, inside: Range<usize>) -> Vec<Node> {
        if self.rereads == MAX_REREADS {
            return Vec::new();
        }
        let body = crate::syntax::with_stack(|| Parser::new(self.excerpt(inside.clone())).file(&mut Vec::new()));
        Self { rereads: self.rereads + 1, ..self }.items(&body, inside)
    }
}

/// The brace that closes the block whose inside starts with these tokens, if there is one.
fn closing_brace(inside: &[Token]) -> Option<&Token> {
    let mut braces = 1_usize;
    inside.iter().find(|token| {
        braces = braces + usize::from(token.kind == Kind::OpenBrace) - usize::from(token.kind == Kind::CloseBrace);
        braces == 0
    })
}
