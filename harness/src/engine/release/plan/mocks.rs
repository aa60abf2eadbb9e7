//! The files with which `terraform test` plans a case that has cloud resources or `given` values.

use std::collections::BTreeMap;

use hcl::{Attribute, Block, Body, Expression};
use serde_json::json;

use super::UsedProviders;
use crate::corpus::case::{FileSet, GivenKind, Input, Severity, given_kind};
use crate::engine::Diagnostic;
use crate::engine::release::output::CHECK_BLOCK;

pub(super) const FOLDER: &str = "tfcase-tests";

pub(super) fn files(input: &Input, providers: &UsedProviders) -> hcl::Result<FileSet> {
    // A mock takes hold only of a provider that the root module knows.
    let required: BTreeMap<_, _> =
        providers.unrequired().map(|(name, source)| (name, json!({"source": source}))).collect();
    Ok(FileSet::from([
        ("tfcase_override.tf.json".into(), json!({"terraform": {"required_providers": required}}).to_string()),
        (format!("{FOLDER}/plan.tftest.hcl"), test_file(input, providers)?),
    ]))
}

fn test_file(input: &Input, providers: &UsedProviders) -> hcl::Result<String> {
    let plan = || Expression::from(hcl::Variable::unchecked("plan"));
    let mut blocks = Vec::new();
    for (name, alias) in providers.mocks() {
        let alias = alias.map(|alias| Attribute::new("alias", alias));
        blocks.push(Block::builder("mock_provider").add_label(name).add_attributes(alias).build());
    }
    for (address, values) in &input.given {
        let values = hcl::to_expression(values)?;
        let block = match given_kind(address) {
            Some(GivenKind::DataSource) => Block::builder("override_data").add_attribute(("values", values)),
            Some(GivenKind::ModuleCall) => Block::builder("override_module").add_attribute(("outputs", values)),
            _ => Block::builder("override_resource").add_attributes([("values", values), ("override_during", plan())]),
        };
        blocks.push(block.add_attribute(("target", address.parse::<Expression>()?)).build());
    }
    blocks.push(Block::builder("run").add_label("plan").add_attribute(("command", plan())).build());
    hcl::format::to_string(&Body::from_iter(blocks))
}

/// A diagnostic of `terraform test` as `terraform plan` would give it: there a `check` block only warns.
pub(super) fn as_in_plan(mut diagnostic: Diagnostic) -> Diagnostic {
    if diagnostic.summary.starts_with(CHECK_BLOCK) {
        diagnostic.severity = Severity::Warning;
    }
    diagnostic
}

/// Why a diagnostic shows that the mocks fell short, if it does.
pub(super) fn shortfall(diagnostic: &Diagnostic) -> Option<&'static str> {
    let says = |words| diagnostic.summary.contains(words) || diagnostic.detail.contains(words);
    if says(super::NEVER_CONFIGURED) {
        Some(super::UNMOCKED)
    } else if diagnostic.is_error() && says("mock provider") {
        Some("a mock cannot import, or open an ephemeral resource")
    } else {
        None
    }
}
