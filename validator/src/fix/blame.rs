//! Tells an error that a fix has brought from one that was hidden behind the mistake.

use crate::diagnostic::{CheckCode, Code, DecodeCode, EvalCode, LinkCode};
use crate::render::Finding;

/// What could not be checked until a mistake was mended. The kinds are mended in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Uncovers {
    /// A block was written as an argument, or the reverse. That may be the cause of syntax errors inside it.
    Contents,
    /// A syntax error costs a module whole blocks, and silences all that may depend on them.
    Anything,
    /// A module was not found.
    OtherFiles,
    /// Only the names that it uses, if anything. Any other error speaks against the fix.
    Names,
}

impl Uncovers {
    pub(super) fn by(mended: &Finding) -> Self {
        let forms = [DecodeCode::BlockAsArgument, DecodeCode::ArgumentAsBlock];
        match mended.code {
            code if code.is_syntax() => Self::Anything,
            code if code == LinkCode::ModuleNotFound.into() => Self::OtherFiles,
            code if forms.map(Code::from).contains(&code) => Self::Contents,
            _ => Self::Names,
        }
    }

    /// Whether an error that shows only now was there before.
    pub(super) fn explains(self, error: &Finding, in_edited_file: bool, touches_edit: bool) -> bool {
        let undeclared = [CheckCode::UndeclaredVariable, CheckCode::UndeclaredLocal, CheckCode::UndeclaredModule];
        let is_unknown_name =
            undeclared.map(Code::from).contains(&error.code) || error.code == EvalCode::UnknownFunction.into();
        match self {
            Self::Anything => !(error.code.is_syntax() && touches_edit),
            Self::OtherFiles => !in_edited_file || is_unknown_name,
            Self::Contents => {
                is_unknown_name
                    || in_edited_file
                        && !touches_edit
                        && !error.code.is_syntax()
                        && error.code != CheckCode::Cycle.into()
            }
            Self::Names => is_unknown_name && !touches_edit,
        }
    }
}
