//! A diagnostic from any engine.

use std::fmt;

use serde::{Deserialize, Serialize};
use tfcase_validator::{Subject, SubjectKind};

use crate::corpus::case::Severity;

/// One diagnostic. The fields are in the order that sorts them: by place first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Diagnostic {
    /// Relative to the root module, `/`-separated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    pub severity: Severity,
    /// Only the built-in validator has codes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    pub summary: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail: String,
    /// The whole line on which the range starts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line_text: Option<String>,
    /// The object that provider code complained about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
    /// The byte of the file at which the range starts. Releases that print no JSON give none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<usize>,
    /// The thing that is wrong or missing. Only the built-in validator says.
    #[serde(skip)]
    pub subject: Option<Subject>,
}

impl Diagnostic {
    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// `main.tf:3`.
    pub(crate) fn place(&self) -> Option<String> {
        Some(format!("{}:{}", self.file.as_ref()?, self.line?))
    }

    /// Where it starts in the text of its file. If only its line is known, at the first character that is no blank.
    pub(crate) fn offset_in(&self, text: &str) -> Option<usize> {
        if let Some(offset) = self.offset {
            return Some(text.floor_char_boundary(offset));
        }
        let start: usize = text.split_inclusive('\n').take(self.line?.saturating_sub(1)).map(str::len).sum();
        Some(text.len() - text[start..].trim_start_matches([' ', '\t']).len())
    }

    /// The name of its subject, if that is of this kind.
    pub(crate) fn subject_of_kind(&self, kind: SubjectKind) -> Option<&str> {
        self.subject.as_ref().filter(|subject| subject.kind == kind).map(|subject| subject.name.as_str())
    }
}

/// One line: `error[code]: Summary (main.tf:3)`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.severity)?;
        if let Some(code) = &self.code {
            write!(f, "[{code}]")?;
        }
        write!(f, ": {}", self.summary)?;
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, " ({file}:{line})"),
            (Some(file), None) => write!(f, " ({file})"),
            (None, _) => Ok(()),
        }
    }
}

impl From<&tfcase_validator::Finding> for Diagnostic {
    fn from(finding: &tfcase_validator::Finding) -> Self {
        let at = finding.location.as_ref();
        let start = at.map(|at| at.start());
        Self {
            file: at.map(|at| at.file().to_owned()),
            line: start.as_ref().map(|start| start.line),
            column: start.as_ref().map(|start| start.column),
            severity: match finding.severity {
                tfcase_validator::Severity::Error => Severity::Error,
                tfcase_validator::Severity::Warning => Severity::Warning,
            },
            code: Some(finding.code.name().to_owned()),
            summary: finding.summary.clone(),
            detail: match &finding.cause {
                Some(cause) => format!("{cause}. {}", finding.detail),
                None => finding.detail.clone(),
            },
            line_text: at.map(|at| at.line_text().to_owned()),
            address: None,
            offset: at.map(|at| at.bytes().start),
            subject: finding.subject.clone(),
        }
    }
}
