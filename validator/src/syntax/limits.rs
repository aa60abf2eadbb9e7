//! How much text is read, and how deep. Each limit bounds the time, memory or stack of every later stage too.

use crate::diagnostic::{Diagnostic, SyntaxCode};
use crate::source::{SourceFile, Span};

/// The size of one file.
pub(crate) const MAX_FILE_BYTES: usize = 8 << 20;
/// Blocks within blocks; expressions within expressions; JSON values within JSON values.
pub(super) const MAX_DEPTH: usize = 64;
/// Binary operators on the way from the top of an expression to any one of its operands.
pub(super) const MAX_OPERATORS: usize = 128;
/// Syntax errors reported for one file. Recovery may reread the rest of the file, so this keeps parsing linear.
pub(super) const MAX_ERRORS: usize = 50;

fn exceeded(span: Span, summary: &'static str, detail: String) -> Diagnostic {
    Diagnostic::error(SyntaxCode::SyntaxLimit, span).summary(summary).detail(detail)
}

pub(super) fn check_size(file: &SourceFile) -> Result<(), Diagnostic> {
    if file.text.len() <= MAX_FILE_BYTES {
        return Ok(());
    }
    let detail = format!("tfcase's limit on the size of one file is {} MiB.", MAX_FILE_BYTES >> 20);
    Err(exceeded(Span::new(file.id, 0..0), "File too large", detail).help("split it into several files"))
}

pub(super) fn too_deep(span: Span) -> Diagnostic {
    exceeded(span, "Nested too deeply", format!("tfcase's limit on nesting is {MAX_DEPTH} levels."))
}

pub(super) fn too_many_operators(span: Span) -> Diagnostic {
    let detail = format!("tfcase's limit on a chain of operators is {MAX_OPERATORS}.");
    exceeded(span, "Too many operators", detail).help("use `sum`, `alltrue` or `anytrue` on a list instead")
}

pub(super) fn too_many_errors(span: Span) -> Diagnostic {
    let detail = format!("tfcase's limit is {MAX_ERRORS} syntax errors in one file. It did not read the rest.");
    exceeded(span, "Too many syntax errors", detail)
}
