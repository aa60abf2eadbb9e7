//! Text to tree.
//!
//! `parser` reads the tokens of `lexer` once: it builds the tree, enforces the limits, names each mistake as
//! Terraform does and recovers from it. JSON has a reader of its own, which builds the same tree.

mod json;
pub(crate) mod lexer;
mod limits;
pub(crate) mod outline;
mod parser;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use json::json_blocks;
pub(crate) use lexer::is_identifier;
pub(crate) use limits::MAX_FILE_BYTES;
pub(crate) use tree::*;

use crate::diagnostic::{Diagnostic, Diagnostics, SyntaxCode};
use crate::source::{SourceFile, Span};
use parser::Parser;

/// The stack that the deepest text within the limits needs. A template may be read far down in an evaluation.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 1 << 20 } else { 256 << 10 };

/// Reads a configuration file: as JSON when its path ends in `.json`, and otherwise as native syntax.
pub(crate) fn parse(file: &SourceFile, out: &mut Diagnostics) -> Body {
    if let Err(too_large) = limits::check_size(file) {
        out.push(too_large);
        return unreadable(file);
    }
    if file.path.ends_with(".json") {
        return with_stack(|| json::parse(file, out));
    }
    let before = out.len();
    let body = with_stack(|| Parser::of_file(file).file(out));
    if out.len() == before {
        out.extend(swallowed_line(file));
    }
    body
}

fn with_stack<T>(parse: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_BYTES, 2 * STACK_BYTES, parse)
}

/// The body of a file that may have declared anything.
fn unreadable(file: &SourceFile) -> Body {
    Body { damaged: true, ..Body::empty(Span::new(file.id, 0..0)) }
}

/// In a file with no syntax error, a carriage return on its own can only be in a comment, which it does not end.
fn swallowed_line(file: &SourceFile) -> Option<Diagnostic> {
    let bytes = file.text.as_bytes();
    let at = memchr::memchr_iter(b'\r', bytes).find(|at| !matches!(bytes.get(at + 1), None | Some(b'\r' | b'\n')))?;
    let warning = Diagnostic::warning(SyntaxCode::InvalidCharacter, Span::new(file.id, at..at + 1));
    Some(
        warning
            .summary("Carriage return in a comment")
            .detail("Only a line feed ends a line, so what follows is part of the comment.")
            .help("save the file with LF or CRLF line ends"),
    )
}

/// Reads a file that is one bare template, as `templatefile` does.
pub(crate) fn parse_template(file: &SourceFile) -> Result<Expr, Diagnostics> {
    let template = limits::check_size(file).and_then(|()| with_stack(|| Parser::of_file(file).whole_template()));
    template.map_err(|error| vec![error])
}

/// Reads a file that is one expression, such as a value from the command line.
pub(crate) fn parse_expression(file: &SourceFile) -> Result<Expr, Diagnostic> {
    limits::check_size(file).and_then(|()| with_stack(|| Parser::of_file(file).whole_expression()))
}
