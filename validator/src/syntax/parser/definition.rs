//! What to say about an argument or block that is not well formed.

use super::Parser;
use super::advice::{named, sure};
use super::loose::{Loose, depth_after};
use crate::diagnostic::{Diagnostic, Fix, SyntaxCode};
use crate::syntax::lexer::{Kind, Token, is_identifier, token_at};

impl Parser<'_> {
    /// The fix for a block that holds too much for the line of its opening brace: each item on a line of its own.
    pub(super) fn unfolded(&self, open: Token) -> Fix {
        let text = self.source.text;
        let copied_from = token_at(text, open.end).start;
        let (mut items, mut depth, mut copied) = (String::from("\n  "), 0_usize, copied_from);
        let mut end = open.end + self.rest_of_line(open.end).len();
        for token in Loose::new(text, open.end).take_while(|placed| !placed.starts_line).map(|placed| placed.token) {
            let starts_item = token.kind == Kind::Identifier && token_at(text, token.end).kind == Kind::Equals;
            if depth == 0 && token.start > copied && (starts_item || token.kind == Kind::CloseBrace) {
                items += text[copied..token.start].trim_end().trim_end_matches(',');
                items += if starts_item { "\n  " } else { "\n" };
                copied = token.start;
            }
            if depth == 0 && token.kind == Kind::CloseBrace {
                end = token.end;
                break;
            }
            depth = depth_after(depth, token);
        }
        items += text.get(copied..end).unwrap_or_default();
        let help = self.shown("only a lone argument may share a line with the braces", open.end..end, &items);
        let indented = items.replace('\n', &format!("\n{}", self.margin(open.start)));
        // A heredoc or a comment would change with the lines.
        let is_plain = !text[open.end..end].contains('\n') && text[open.end..copied_from].trim().is_empty();
        if is_plain { Fix::guess(help).replace(self.source.span(open.end..end), indented) } else { Fix::guess(help) }
    }

    /// The fix for a token that stands where the line should end.
    pub(super) fn line_break(&self, found: Token) -> Fix {
        let after = token_at(self.source.text, found.end);
        let rest = self.rest_of_line(found.start);
        match found.kind {
            Kind::Comma => {
                let advice = "line breaks, not commas, separate the items of a block";
                self.break_line(self.shown(advice, found.start..after.start, "\n"), found.range(), after)
            }
            Kind::CloseParen | Kind::CloseBracket => self.mended("nothing opens this; remove it", found.range(), ""),
            _ if found.start == self.taken && self.source.text[..self.taken].ends_with('"') && rest.contains('"') => {
                Fix::guess("write a quote inside a string as `\\\"`")
            }
            Kind::Identifier if !matches!(after.kind, Kind::Equals | Kind::OpenBrace | Kind::Quote) => {
                Fix::guess("put quotes around text, or an operator between two values")
            }
            Kind::Identifier | Kind::CloseBrace => {
                let gap = self.taken..found.start;
                self.break_line(self.shown("start a new line", gap.clone(), "\n"), gap, found)
            }
            _ => Fix::guess("an argument has one value: join strings as \"${a}${b}\", and list items as [a, b]"),
        }
    }

    /// The fix for a block whose opening brace stands on the line after its header.
    fn brace_moved_up(&self, brace: Token) -> Fix {
        let help = self.shown("put the brace on the same line", self.taken..self.taken, " {");
        Fix::sure(help).replace_gap(self.source.span(self.taken..brace.start), " ")
    }

    /// An item starts with something other than a name.
    pub(super) fn no_name(&self, found: Token) -> Diagnostic {
        let line = self.rest_of_line(found.start);
        self.unexpected(found, "the name of an argument or block", |error| match found.kind {
            Kind::Quote => {
                let error = named(error, SyntaxCode::InvalidDefinition, "Invalid argument name");
                let error = error.detail("The name of an argument is written without quotes.");
                error.fix(match line[1..].split_once('"').filter(|(name, _)| is_identifier(name)) {
                    Some((name, _)) => self.mended("remove them", found.start..found.end + name.len() + 1, name),
                    None => Fix::guess("only an object has quoted keys; to make one, put `=` before the opening brace"),
                })
            }
            Kind::CloseBrace => definition_required(error)
                .fix(Fix::guess("no block is open here; remove this brace").remove(self.span(found))),
            Kind::Ellipsis => definition_required(error).help("remove the dots, or put `#` before them"),
            Kind::Operator if line.starts_with("/*") => {
                definition_required(error).cause("Unclosed comment").help("end the comment with `*/`")
            }
            Kind::Operator if line.starts_with("<<<<<<<") => {
                definition_required(error).help("resolve the merge conflict")
            }
            Kind::Operator | Kind::Question | Kind::Colon | Kind::Dot => {
                definition_required(error).help("put parentheses around an expression that runs over several lines")
            }
            _ => definition_required(error),
        })
    }

    /// A name is followed by neither `=` nor the rest of a block's header.
    pub(super) fn no_definition(&self, name: Token, found: Token) -> Diagnostic {
        self.unexpected(found, "`=` or `{` after the name", |mut error| {
            error.0.span = Some(self.span(name));
            let line = self.rest_of_line(name.start);
            let key = line.split_once('=').map(|(key, _)| key.trim_end());
            let next = token_at(self.source.text, found.end);
            definition_required(error).fix(match found.kind {
                Kind::Newline if next.kind == Kind::OpenBrace => Some(self.brace_moved_up(next)),
                Kind::Newline | Kind::End | Kind::CloseBrace => None,
                Kind::Colon | Kind::Arrow => Some(sure(self.mended_gap("use `=`", name.end..found.end, " ="))),
                Kind::Operator if self.text(found) == "==" => {
                    Some(sure(self.mended("use one `=`", found.range(), "=")))
                }
                _ if key.is_some() && found.start == name.end => {
                    Some(Fix::guess("the name of an argument holds only letters, digits, `_` and `-`"))
                }
                _ => Some(self.missing_equals("add `=`", found)),
            })
        })
    }

    /// Whether the line that holds `at` is inside a block, and goes on as a value does or has no items under it.
    fn is_laid_out_as_argument(&self, at: usize, found: Token) -> bool {
        let indent = self.margin(at).len();
        indent > 0
            && match found.kind {
                Kind::Newline => Loose::new(self.source.text, found.start).next().is_none_or(|it| it.indent <= indent),
                kind => matches!(kind, Kind::Dot | Kind::OpenParen | Kind::OpenBracket),
            }
    }

    /// The labels, which begin at `start`, are followed by something other than a brace.
    pub(super) fn no_brace(&self, start: usize, found: Token, labels: usize) -> Diagnostic {
        self.unexpected(found, "`{` after the labels of a block", |error| {
            let error = named(error, SyntaxCode::InvalidDefinition, "Invalid block definition");
            let next = token_at(self.source.text, found.end);
            match found.kind {
                Kind::Equals if next.kind == Kind::OpenBrace => {
                    error.fix(sure(self.mended_gap("a block has no `=`", found.start..next.start, "")))
                }
                Kind::Newline if next.kind == Kind::OpenBrace => error.fix(self.brace_moved_up(next)),
                _ if labels == 1 && found.kind != Kind::Equals => {
                    let fix = self.mended("if this is an argument, add `=`", start..start, "= ");
                    error.fix(if self.is_laid_out_as_argument(start, found) { sure(fix) } else { fix })
                }
                Kind::Newline | Kind::End => error.fix(self.inserted("open the block", " {")),
                _ => error,
            }
        })
    }
}

pub(super) fn definition_required(error: Diagnostic) -> Diagnostic {
    named(error, SyntaxCode::InvalidDefinition, "Argument or block definition required")
}
