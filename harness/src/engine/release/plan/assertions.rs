//! A case's assertions as files beside its own, and what a release makes of them.
//!
//! The files are JSON, in which an assertion is one string and so can add no block.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::corpus::case::{FileSet, Input};
use crate::corpus::release_id::ReleaseId;
use crate::engine::Diagnostic;
use crate::engine::assertion::Unmet;
use crate::engine::release::blocks::{Block, Blocks};

/// What carries the result of an assertion out of a plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Carrier {
    /// It warns if it is false or unknown. A test that fails shows its warnings, but no plan.
    Check,
    /// For releases without `check`. It is read from the saved plan.
    Output,
}

impl Carrier {
    pub(super) fn of(release: &ReleaseId) -> Self {
        if release.version.is_before([1, 5, 0]) { Self::Output } else { Self::Check }
    }
}

fn name(index: usize) -> String {
    format!("tfcase_assertion_{index}")
}

fn file(index: usize) -> String {
    format!("{}.tf.json", name(index))
}

/// A file for each assertion, so that a diagnostic's file says which it is about, and one for the outputs.
pub(super) fn files(input: &Input, release: &ReleaseId) -> FileSet {
    let mut files = FileSet::new();
    for (index, assertion) in input.assertions.iter().enumerate() {
        // No expression can read a root output, so `output` is the variable of a loop over their copies.
        let value = match assertion.contains("output") {
            true => format!("${{[for output in [local.tfcase_outputs] : (\n{assertion}\n)][0]}}"),
            false => interpolated(assertion),
        };
        let (name, condition) = (name(index), format!("${{local.{} ? true : false}}", name(index)));
        let mut document = json!({"locals": {&name: value}});
        match Carrier::of(release) {
            Carrier::Check => {
                document["check"] = json!({name: {"assert": {"condition": condition, "error_message": "False."}}})
            }
            Carrier::Output => document["output"] = json!({name: {"value": condition, "sensitive": true}}),
        }
        files.insert(file(index), document.to_string());
    }
    files.insert("tfcase_outputs.tf.json".into(), copies_of_outputs(input, release).to_string());
    files
}

fn interpolated(expression: &str) -> String {
    format!("${{(\n{expression}\n)}}")
}

fn copies_of_outputs(input: &Input, release: &ReleaseId) -> Value {
    let blocks = Blocks::of(input);
    let mut outputs: Vec<Block<'_>> = blocks.find("output", 1).into_iter().filter(Block::is_in_root).collect();
    let is_override = |path: &str| format!("_{path}").contains("_override.");
    outputs.sort_by_key(|block| (is_override(block.path), block.path));
    let (mut locals, mut copies) = (BTreeMap::new(), BTreeMap::new());
    for parts in outputs.iter().map(|block| outputs.iter().rev().filter(|other| other.labels == block.labels)) {
        let last = |name| parts.clone().find_map(|block| Some((block, block.argument(name)?)));
        let Some((block, value)) = last("value") else { continue };
        let local = format!("tfcase_output_{}", block.labels[0]);
        let mut copy = format!("local.{local}");
        if let Some((block, constraint)) = last("type") {
            copy =
                format!("convert({copy}, {})", if block.is_json() { constraint.trim_matches('"') } else { constraint });
        }
        if last("sensitive").is_some_and(|(_, flag)| flag == "true") && !release.version.is_before([0, 15, 0]) {
            copy = format!("sensitive({copy})");
        }
        let value =
            if block.is_json() { serde_json::from_str(value).unwrap_or_default() } else { json!(interpolated(value)) };
        locals.insert(local, value);
        copies.insert(&block.labels[0], interpolated(&copy));
    }
    locals.insert("tfcase_outputs".into(), json!(copies));
    json!({"locals": locals})
}

/// The assertions that the diagnostics of a plan with [`files`] speak against. Its other errors are kept as they are.
pub(super) fn unmet_in_diagnostics(input: &Input, diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let (mut unmet, mut others) = (BTreeMap::new(), Vec::new());
    for diagnostic in diagnostics {
        let index = (0..input.assertions.len()).find(|index| diagnostic.file == Some(file(*index)));
        let how = match diagnostic.summary.as_str() {
            _ if diagnostic.is_error() => Unmet::Invalid,
            "Check block assertion failed" => Unmet::Failed,
            "Check block assertion known after apply" => Unmet::Unknown,
            _ => continue,
        };
        match index {
            Some(index) if how == Unmet::Invalid => {
                let why = format!("{}. {}", diagnostic.summary, diagnostic.detail);
                unmet.insert(index, how.diagnostic(&input.assertions[index], &why));
            }
            Some(index) => _ = unmet.entry(index).or_insert_with(|| how.diagnostic(&input.assertions[index], "")),
            None if diagnostic.is_error() => others.push(diagnostic),
            None => {}
        }
    }
    unmet.into_values().chain(others).collect()
}

/// The assertions that are not true in what `show -json` printed.
pub(super) fn unmet_in_plan(input: &Input, plan: &Value) -> Vec<Diagnostic> {
    let unmet = |(index, assertion): (usize, &String)| match plan["output_changes"][name(index)]["after"].as_bool() {
        Some(true) => None,
        Some(false) => Some(Unmet::Failed.diagnostic(assertion, "")),
        None => Some(Unmet::Unknown.diagnostic(assertion, "")),
    };
    input.assertions.iter().enumerate().filter_map(unmet).collect()
}
