//! Writes a new case as a person would. It keeps no comments, so it is never used to rewrite a file.

use std::collections::BTreeMap;

use super::{Case, Expectation};
use crate::corpus::yaml;

impl Case {
    /// The text of a case file, which [`Case::parse`] reads back as this case.
    pub fn to_yaml(&self) -> String {
        let mut out = entry("title", &self.title);
        out += &entries([("source", &self.source)]);
        if !self.tags.is_empty() {
            let tags: Vec<String> = self.tags.iter().map(|tag| flow_scalar(tag)).collect();
            out += &format!("tags: [{}]\n", tags.join(", "));
        }
        if let Some(reported) = &self.reported {
            let status = reported.status.map(|status| status.to_string());
            let rest = entries([("error", &reported.error), ("status", &status)]);
            let fields = entries([("engine", &reported.engine)]) + &map("providers", &reported.providers) + &rest;
            out += &section("reported", &fields);
        }
        if !self.stage.is_validate() {
            out += &entry("stage", &self.stage.to_string());
        }
        out += &entries([("target", &self.target.map(|target| target.to_string()))]);
        let inline = self.schema.inline.as_ref().map(yaml::to_string).unwrap_or_default();
        let schema = map("providers", &self.schema.providers) + &section("inline", &inline);
        out += &section("schema", &(schema + &entries([("file", &self.schema.file)])));
        out += &map("include", &self.include);
        out += &self.files_yaml();
        out += &(values("vars", &self.vars) + &values("given", &self.given));
        out += &section("assert", &self.assertions.iter().map(|it| format!("- {}\n", scalar(it))).collect::<String>());
        out += &match self.expect.is_empty() {
            true => "expect: []\n".to_owned(),
            false => section("expect", &self.expect.iter().map(Expectation::to_yaml).collect::<String>()),
        };
        let fixed = self.fixed.iter().map(|(path, text)| match text {
            Some(text) => entry(path, text),
            None => format!("{}: null\n", scalar(path)),
        });
        out += &section("fixed", &fixed.collect::<String>());
        out + &entries([("known_gap", &self.known_gap), ("differs", &self.differs)])
    }

    /// The `config` and `files` entries alone.
    pub(crate) fn files_yaml(&self) -> String {
        entries([("config", &self.config)]) + &map("files", &self.files)
    }
}

impl Expectation {
    /// One item of the `expect` list.
    pub fn to_yaml(&self) -> String {
        let severity = self.severity.map(|severity| severity.to_string());
        let fields =
            entries([("code", &self.code), ("summary", &self.summary), ("severity", &severity), ("file", &self.file)])
                + &self.line.map(|line| format!("line: {line}\n")).unwrap_or_default()
                + &entries([
                    ("near", &self.near),
                    ("message", &self.message),
                    ("release_detail", &self.release_detail),
                ]);
        indented(&fields).replacen(' ', "-", 1)
    }
}

fn entries<const N: usize>(fields: [(&str, &Option<String>); N]) -> String {
    fields.into_iter().filter_map(|(key, text)| Some(entry(key, text.as_ref()?))).collect()
}

fn map(key: &str, entries: &BTreeMap<String, String>) -> String {
    section(key, &entries.iter().map(|(key, text)| entry(key, text)).collect::<String>())
}

pub(crate) fn values(key: &str, values: &BTreeMap<String, impl serde::Serialize>) -> String {
    if values.is_empty() { String::new() } else { section(key, &yaml::to_string(values)) }
}

fn section(key: &str, body: &str) -> String {
    if body.is_empty() { String::new() } else { format!("{key}:\n{}", indented(body)) }
}

fn indented(text: &str) -> String {
    text.split_inclusive('\n').flat_map(|line| [if line == "\n" { "" } else { "  " }, line]).collect()
}

/// Text of several lines is a literal block wherever YAML can hold it in one.
pub(crate) fn entry(key: &str, text: &str) -> String {
    let key = scalar(key);
    if !text.contains('\n') || text.trim().is_empty() || text.contains(needs_escape) {
        return format!("{key}: {}\n", scalar(text));
    }
    let depth = if text.trim_start_matches('\n').starts_with([' ', '\t']) { "2" } else { "" };
    match text.strip_suffix('\n') {
        Some(rest) if rest.ends_with('\n') => format!("{key}: |{depth}+\n{}", indented(text)),
        Some(_) => format!("{key}: |{depth}\n{}", indented(text)),
        None => format!("{key}: |{depth}-\n{}\n", indented(text)),
    }
}

pub(crate) fn scalar(text: &str) -> String {
    if text.contains(|c| c == '\n' || needs_escape(c)) {
        let escape = |c: char| match c {
            '"' | '\\' | '\n' | '\r' | '\t' => c.escape_default().to_string(),
            c if needs_escape(c) => format!("\\u{:04x}", c as u32),
            c => c.to_string(),
        };
        return format!("\"{}\"", text.chars().map(escape).collect::<String>());
    }
    yaml::to_string(&text).trim_end_matches('\n').to_owned()
}

fn flow_scalar(text: &str) -> String {
    match scalar(text) {
        plain if plain == text && text.contains([',', '[', ']', '{', '}', ':', '?']) => {
            format!("'{}'", text.replace('\'', "''"))
        }
        written => written,
    }
}

/// What YAML refuses, or reads as a line break, unless it is escaped.
fn needs_escape(c: char) -> bool {
    c.is_control() && c != '\n' && c != '\t'
        || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
