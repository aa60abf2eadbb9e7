//! Times `tfcase add` on reports of each kind, beside `terraform validate` on a real module.

use std::path::PathBuf;
use std::process::Command;

use anyhow::ensure;

use super::timer::{measure, median};

/// Time `tfcase add` on reports of each kind, beside `terraform validate` on the VPC module
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A copy of terraform-aws-modules/terraform-aws-vpc, in which `terraform init` has been run
    vpc: PathBuf,
    #[arg(long, value_name = "PATH", default_value = "terraform")]
    terraform: PathBuf,
    /// A release build
    #[arg(long, value_name = "PATH", default_value = "target/release/tfcase")]
    tfcase: PathBuf,
}

const RUNS: usize = 3;
const MODULE: &str = "terraform-aws-modules/vpc/aws";

const SUBNET: &str = r#"resource "aws_subnet" "a" {
  count      = length(aws_vpc.main.id)
  vpc_id     = aws_vpc.main.id
  cidr_block = var.block
  zone       = "a"
  ...
}
"#;

const CALL: &str = r#"module "vpc" {
  source = "terraform-aws-modules/vpc/aws"
  name   = "shop"
  zones  = ["eu-west-1a"]
}
"#;

/// Each report's kind, its code, its error, and the status that shows that the work was done.
const REPORTS: [(&str, &str, &str, &str); 4] = [
    ("an error at `validate`", SUBNET, r#"An argument named "zone" is not expected here."#, "reproduces"),
    (
        "an error at `plan`, behind another",
        SUBNET,
        r#"The "count" value depends on resource attributes that cannot be determined until apply."#,
        "reproduces",
    ),
    ("an error that no repair gives", SUBNET, "Error: Invalid operand", "unconfirmed"),
    ("a call of the real VPC module", CALL, r#"An argument named "zones" is not expected here."#, "reproduces"),
];

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut validate = Command::new(&args.terraform);
    validate.arg(format!("-chdir={}", args.vpc.display())).arg("validate").env("CHECKPOINT_DISABLE", "1");
    let theirs = median(RUNS, &mut validate)?;
    println!("terraform validate: {}\n\n| report | `add` | share of that |\n| --- | --- | --- |", theirs.time());

    let corpus = tempfile::tempdir()?;
    std::fs::create_dir(corpus.path().join("cases"))?;
    let report = corpus.path().join("report.md");
    for (kind, code, error, status) in REPORTS {
        std::fs::write(&report, format!("```hcl\n{code}```\n\n{error}\n"))?;
        let mut add = Command::new(&args.tfcase);
        add.arg("--corpus").arg(corpus.path()).arg("add").arg(&report).args(["--json", "--dry-run"]);
        add.arg(format!("--module={MODULE}={}", args.vpc.display()));
        let added: serde_json::Value = serde_json::from_slice(&measure(&mut add)?.1.stdout)?;
        ensure!(added["status"] == status, "{kind} is {}, and not {status}", added["status"]);
        let ours = median(RUNS, &mut add)?;
        println!("| {kind} | {ours} | {:.3} |", ours.seconds / theirs.seconds);
    }
    Ok(())
}
