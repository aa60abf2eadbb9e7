//! Text to tree. Nothing outside this module sees hcl-rs.
//!
//! `scan` walks the text once. It splits bodies into items, enforces the limits, names each mistake as Terraform does
//! and recovers from it. For each sound expression it writes a *skeleton*: text of the same length in which whatever
//! `hcl::edit` refuses, misreads or is slow on has been masked. `lower` has `hcl::edit` parse the skeleton, and builds
//! the tree from the result and from the original bytes.

mod json;
mod limits;
mod lower;
pub(crate) mod outline;
mod pieces;
mod scan;
#[cfg(test)]
mod tests;
mod token;
mod tree;

pub(crate) use json::json_blocks;
pub(crate) use limits::MAX_FILE_BYTES;
pub(crate) use token::is_identifier;
pub(crate) use tree::*;

use crate::diagnostic::{Diagnostic, Diagnostics, SyntaxCode};
use crate::source::{SourceFile, Span, Text};
use scan::Scanner;

/// What could be read of a file.
#[derive(Debug)]
pub(crate) struct Parsed {
    /// `damaged` if text was dropped that `lost` does not account for, so that it may have declared anything.
    pub body: Body,
    /// The kind and labels of each top-level block dropped for a syntax error. The last labels may be missing.
    pub lost: Vec<Vec<Text>>,
}

impl Parsed {
    fn unreadable(file: &SourceFile) -> Self {
        let anchor = Span::new(file.id, 0..0);
        let body = Body { attributes: Vec::new(), blocks: Vec::new(), anchor, json: false, damaged: true };
        Self { body, lost: Vec::new() }
    }
}

/// Reads a configuration file: as JSON when its path ends in `.json`, and otherwise as native syntax.
pub(crate) fn parse(file: &SourceFile, out: &mut Diagnostics) -> Parsed {
    if let Err(too_large) = limits::check_size(file) {
        out.push(too_large);
        return Parsed::unreadable(file);
    }
    if file.path.ends_with(".json") {
        return json::parse(file, out);
    }
    let before = out.len();
    let parsed = Scanner::of_file(file).file(out);
    if out.len() == before {
        out.extend(swallowed_line(file));
    }
    parsed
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
    limits::check_size(file).and_then(|()| Scanner::of_file(file).whole_template()).map_err(|error| vec![error])
}
