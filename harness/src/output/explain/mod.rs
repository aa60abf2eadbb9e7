//! A page for each code: a wrong configuration from the corpus, what the validator says, and the corrected one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tfcase_validator::{Code, printable};

use crate::corpus::case::{Case, CaseId, Input, SchemaChoice};
use crate::engine::Builtin;
use crate::output::indented;

/// Written by `cargo xtask generate`, since an installed binary has no corpus beside it.
const EXAMPLES: &str = include_str!("examples.json");

/// The case that the page of one code shows.
#[derive(Debug, Serialize, Deserialize)]
pub struct Example {
    pub id: CaseId,
    /// The text of a case file.
    pub case: String,
}

/// The page of a code. The diagnostics on it are made now, so they are what this release says.
pub(crate) fn page(code: Code, color: bool) -> String {
    let mut page = format!("{code}: {}\n", code.headline());
    let Some((id, case)) = example(code) else { return page };
    page += &format!("\n{}\n", case.title.trim());
    page += &case.source.iter().map(|link| format!("Reported in {link}\n")).collect::<String>();
    let schema =
        SchemaChoice { providers: case.schema.providers.clone(), inline: case.schema.inline.clone(), file: None };
    let mut input =
        Input { schema, stage: case.stage, target: case.target, given: case.given.clone(), ..case.own_files().into() };
    input.set_vars(&case.vars);
    page += &format!("\nWrong (the case {id}):\n");
    page += &input.all_files().map(|(path, bytes)| listing(path, str::from_utf8(bytes).ok())).collect::<String>();
    if let Ok(report) = Builtin::default().report(&input) {
        let findings = report.findings().iter().filter(|finding| finding.code == code);
        page += &findings.map(|finding| format!("\n{}", finding.render(color))).collect::<String>();
    }
    if !case.fixed.is_empty() {
        page += "\nCorrected:\n";
        page += &case.fixed.iter().map(|(path, text)| listing(path, text.as_deref())).collect::<String>();
    }
    page
}

fn example(code: Code) -> Option<(CaseId, Case)> {
    let example = serde_json::from_str::<BTreeMap<String, Example>>(EXAMPLES).ok()?.remove(code.name())?;
    Some((example.id, Case::parse(&example.case).ok()?))
}

fn listing(path: &str, text: Option<&str>) -> String {
    let listing = text.map_or_else(|| format!("# remove {path}"), |text| format!("# {path}\n{text}"));
    format!("\n{}", indented(&printable(&listing), 4))
}
