//! Diagnostics as records and JSON reports write them: `error: Unknown variable`, then `at: main.tf:3`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::corpus::case::Severity;
use crate::engine::Diagnostic;

#[derive(Serialize, Deserialize)]
struct Fields {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<String>,
}

pub(super) fn serialize<S: Serializer>(diagnostics: &[Diagnostic], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(diagnostics.iter().map(|diagnostic| Fields {
        error: diagnostic.is_error().then(|| diagnostic.summary.clone()),
        warning: (!diagnostic.is_error()).then(|| diagnostic.summary.clone()),
        detail: Some(diagnostic.detail.clone()).filter(|detail| !detail.is_empty()),
        at: diagnostic.place(),
    }))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Diagnostic>, D::Error> {
    Vec::deserialize(deserializer)?.into_iter().map(|fields| diagnostic(fields).map_err(de::Error::custom)).collect()
}

fn diagnostic(fields: Fields) -> Result<Diagnostic, &'static str> {
    let (severity, summary) = match (fields.error, fields.warning) {
        (Some(summary), None) => (Severity::Error, summary),
        (None, Some(summary)) => (Severity::Warning, summary),
        _ => return Err("a diagnostic has either `error` or `warning`"),
    };
    let place =
        |at: &str| at.rsplit_once(':').and_then(|(file, line)| Some((file.to_owned(), line.parse::<usize>().ok()?)));
    let (file, line) = fields.at.map(|at| place(&at).ok_or("`at` is written FILE:LINE")).transpose()?.unzip();
    Ok(Diagnostic { file, line, severity, summary, detail: fields.detail.unwrap_or_default(), ..Diagnostic::default() })
}
