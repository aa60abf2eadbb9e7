//! The lexer of native syntax. It accepts any text, so it serves broken and cut-off code as well as sound code.
//!
//! `token` reads code and `text` reads the inside of templates; both are told where to look. The parser knows which of
//! the two applies. `lines` keeps track of that for those who have no parser.

mod lines;
mod text;
mod token;

pub use lines::{LineLexer, MaskedLine, mask, strings_and_comments};
pub(crate) use text::plain_string_end;
pub(super) use text::{TextKind, text_at};
pub(crate) use token::{Kind, is_identifier, token_at};
pub(super) use token::{Token, heredoc_marker, line_length};
