//! The JSON form of the language: `.tf.json` files.

mod blocks;
mod read;

pub(crate) use blocks::json_blocks;

use super::{Body, ExprKind};
use crate::diagnostic::{Diagnostic, Diagnostics, SyntaxCode};
use crate::source::SourceFile;

pub(super) fn parse(file: &SourceFile, out: &mut Diagnostics) -> Body {
    let root = match read::document(file, out) {
        Ok(root) if matches!(root.kind, ExprKind::Object(_) | ExprKind::Tuple(_)) => {
            return blocks::body(&root, out);
        }
        Ok(root) => Some(root.span),
        Err(error) => {
            // A file that is empty, or starts with a word, is not JSON with a slip in it: say what is wanted too.
            let is_json = file.text.trim_start().starts_with(|c: char| !c.is_ascii_alphabetic());
            let root = error.0.span.filter(|_| !is_json);
            out.push(error);
            root
        }
    };
    out.extend(root.map(|root| {
        Diagnostic::error(SyntaxCode::JsonShape, root)
            .summary("Root value must be object")
            .detail("A configuration in JSON is an object, with a property for each kind of block.")
            .help("put `{}` in a file that declares nothing; a file in native syntax ends in `.tf`")
    }));
    super::unreadable(file)
}
