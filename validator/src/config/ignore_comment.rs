//! Finds the comments that silence one code on one line: `# tfcase-ignore: CODE`.
//!
//! Each starts out as the warning that it is unused, and so goes wherever the findings of its file go. The report
//! drops it together with those that it silences.

use crate::diagnostic::{Code, ConfigCode, Diagnostic, Diagnostics, Searches};
use crate::source::{SourceFile, Span};
use crate::syntax::{MAX_FILE_BYTES, lexer::strings_and_comments};

const KEYWORD: &str = "tfcase-ignore";

pub(super) fn find(file: &SourceFile) -> Diagnostics {
    if file.path.ends_with(".json") || file.text.len() > MAX_FILE_BYTES || !file.text.contains(KEYWORD) {
        return Diagnostics::new();
    }
    let searches = Searches::default();
    let unused = |range: std::ops::Range<usize>| {
        let name = ignored_code(&file.text[range.clone()])?;
        let warning = Diagnostic::warning(ConfigCode::UnusedIgnore, Span::new(file.id, range));
        Some(match Code::named(name) {
            Some(code) => warning
                .detail(format!("There is no `{code}` to silence."))
                .help("remove it, or move it to the end of the line that the finding starts on, or just above that"),
            None => warning
                .detail("This comment does not start with a code.")
                .help("write one code, and then any reason; `tfcase explain` lists the codes")
                .suggest(name, searches.allow().then(Code::all).into_iter().flatten().map(Code::name)),
        })
    };
    strings_and_comments(&file.text).into_iter().filter_map(unused).collect()
}

/// The word after the keyword, if this is a comment that starts with that.
pub(crate) fn ignored_code(comment: &str) -> Option<&str> {
    let block = || comment.strip_prefix("/*")?.strip_suffix("*/");
    let text = comment.strip_prefix('#').or(comment.strip_prefix("//")).or_else(block)?;
    let rest = text.trim_start().strip_prefix(KEYWORD)?;
    let is_word_part = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    let name = rest.trim_start_matches(|c: char| c == ':' || c.is_whitespace()).split(|c| !is_word_part(c)).next();
    name.filter(|_| !rest.starts_with(is_word_part))
}
