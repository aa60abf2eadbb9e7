//! Times `plan` beside a mocked `terraform test`, as instances grow, and where it must refuse.

use std::fs;
use std::path::Path;

use anyhow::ensure;

use super::generated;
use super::peer::{Peer, copy_tree};
use super::table::{COMPARISON, GROWTH, OUR_RUNS, PEER_RUNS, compare, growth, ours};
use super::timer::{measure, median};

/// Only a cloud knows its zones. Both sides get these, and so plan the same instances.
const ZONES: &str = "locals {\n  azs = [\"eu-west-1a\", \"eu-west-1b\", \"eu-west-1c\"]\n}\n";

/// The provider refuses a mock's random letters as a policy.
const TEST: &str = r#"mock_provider "aws" {
  mock_data "aws_iam_policy_document" {
    defaults = { json = "{}" }
  }
}

run "plan" {
  command = plan
}
"#;

pub(super) fn run(tfcase: &Path, vpc: Option<&Path>, peers: &[Peer]) -> anyhow::Result<()> {
    if let Some(vpc) = vpc {
        let copy = tempfile::tempdir()?;
        copy_tree(vpc, copy.path(), &mut Vec::new())?;
        let example = copy.path().join("examples/complete");
        fs::write(example.join("zones_override.tf"), ZONES)?;
        let plan: serde_json::Value =
            serde_json::from_slice(&ours(tfcase, &example).args(["plan", "--json"]).output()?.stdout)?;
        let instances = plan["resource_changes"].as_array().map_or(0, Vec::len);
        let cost = median(OUR_RUNS, ours(tfcase, &example).arg("plan"))?;
        fs::write(example.join("plan.tftest.hcl"), TEST)?;
        println!("\n{COMPARISON}");
        // OpenTofu's mocks make computed values known, so its plan is another one.
        for peer in peers.iter().filter(|peer| peer.name.starts_with("Terraform")) {
            let (theirs, planned) = peer.test(&example, PEER_RUNS)?;
            let work = format!("`plan`, VPC example `complete`, {instances} instances");
            compare(&work, cost, &format!("{} `test`, {planned} instances", peer.name), theirs);
        }
    }

    println!("\n{GROWTH}");
    for (name, module) in generated::EXPANDING {
        let cost = |count| median(OUR_RUNS, ours(tfcase, module(count)?.path()).arg("plan"));
        growth(name, cost(1_000)?, cost(10_000)?);
    }

    println!("\n| `plan` refuses | in |\n| --- | --- |");
    for (name, module) in generated::EXPANDING {
        let (cost, output) = measure(ours(tfcase, module(1_000_000_000)?.path()).arg("plan"))?;
        ensure!(output.status.code() == Some(1), "a billion {name} were not refused: {}", output.status);
        println!("| a billion {name} | {cost} |");
    }
    Ok(())
}
