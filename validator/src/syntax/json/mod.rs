//! The JSON form of the language: `.tf.json` files.

mod blocks;
mod read;

pub(crate) use blocks::json_blocks;

use super::{ExprKind, Parsed};
use crate::diagnostic::{Diagnostic, Diagnostics, SyntaxCode};
use crate::source::SourceFile;

pub(super) fn parse(file: &SourceFile, out: &mut Diagnostics) -> Parsed {
    match read::document(file, out) {
        Ok(root) if matches!(root.kind, ExprKind::Object(_) | ExprKind::Tuple(_)) => {
            return Parsed { body: blocks::body(&root, out), lost: Vec::new() };
        }
        Ok(root) => out.push(
            Diagnostic::error(SyntaxCode::JsonShape, root.span)
                .summary("Root value must be object")
                .detail("A configuration in JSON is an object, with a property for each kind of block."),
        ),
        Err(error) => out.push(error),
    }
    Parsed::unreadable(file)
}
