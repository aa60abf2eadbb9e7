//! Times `tfcase` on a real release beside a plain loop of `init` and `validate`, and checks that both say the same.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use super::timer::{measure, once};

/// Each case is one of these with no argument but a misspelt one.
const TYPES: [&str; 20] = [
    "aws_autoscaling_group",
    "aws_cloudfront_distribution",
    "aws_db_instance",
    "aws_dynamodb_table",
    "aws_ecs_service",
    "aws_eks_cluster",
    "aws_elb",
    "aws_iam_role",
    "aws_instance",
    "aws_kms_key",
    "aws_lambda_function",
    "aws_launch_template",
    "aws_lb_listener",
    "aws_route53_record",
    "aws_s3_bucket",
    "aws_security_group",
    "aws_sqs_queue",
    "aws_subnet",
    "aws_vpc",
    "aws_wafv2_web_acl",
];

/// Time 20 aws cases on the reference release, beside a plain loop of init and validate
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A release build, with which `engines install` has been run
    #[arg(long, value_name = "PATH", default_value = "target/release/tfcase")]
    tfcase: PathBuf,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let listed: Vec<Value> =
        serde_json::from_slice(&Command::new(&args.tfcase).args(["engines", "list", "--json"]).output()?.stdout)?;
    let release =
        listed.iter().find(|release| release["reference"] == true).context("there is no reference release")?;
    let text = |value: &Value| value.as_str().map(String::from).context("run `tfcase engines install` first");
    let (name, program, aws) =
        (text(&release["name"])?, PathBuf::from(text(&release["path"])?), text(&release["providers"]["aws"])?);
    let packages = program.ancestors().nth(3).context("the release is not in a cache")?;

    // Both sides get the same mirror, and tfcase an empty cache.
    let scratch = tempfile::tempdir_in(packages)?;
    let mirror = scratch.path().join("mirror");
    let folder = mirror.join(format!("registry.terraform.io/hashicorp/aws/{aws}/{}", platform(&program)?));
    std::fs::create_dir_all(&folder)?;
    let provider = packages.join(format!("terraform-provider-aws/{aws}/terraform-provider-aws"));
    std::fs::hard_link(provider, folder.join(format!("terraform-provider-aws_v{aws}")))?;
    std::fs::create_dir(scratch.path().join("cases"))?;
    for kind in TYPES {
        let config = format!("resource \"{kind}\" \"this\" {{\n  tagz = {{}}\n}}\n");
        let case = serde_yaml::to_string(&json!({"title": kind, "config": config, "expect": []}))?;
        std::fs::write(scratch.path().join(format!("cases/{kind}.yaml")), case)?;
        std::fs::create_dir(scratch.path().join(kind))?;
        std::fs::write(scratch.path().join(kind).join("main.tf"), config)?;
    }

    let replay = |cache: &str, threads: &str| {
        let mut command = Command::new(&args.tfcase);
        command.args(["matrix", "--format", "json", "--engine"]).arg(&program).arg("--provider-mirror").arg(&mirror);
        command.arg("--corpus").arg(scratch.path()).env("TFCASE_CACHE", scratch.path().join(cache));
        measure(command.env("RAYON_NUM_THREADS", threads)).map(|(cost, output)| (cost.seconds, output))
    };
    let (cold, report) = replay("cache", "0")?;
    let (cached, _) = replay("cache", "0")?;
    let (serial, _) = replay("other-cache", "1")?;
    let runs = TYPES.iter().map(|kind| init_and_validate(&program, &scratch.path().join(kind), &mirror));
    let (times, said): (Vec<f64>, Vec<Output>) = runs.collect::<anyhow::Result<_>>()?;
    let plain: f64 = times.iter().sum();

    let report: Value = serde_json::from_slice(&report.stdout)?;
    for ((kind, said), case) in TYPES.iter().zip(said).zip(report["cases"].as_array().context("tfcase ran no case")?) {
        let theirs = headlines(&serde_json::from_slice::<Value>(&said.stdout)?["diagnostics"], &["summary"]);
        let ours = headlines(&case["cells"][0]["now"]["said"], &["error", "warning"]);
        ensure!(!ours.is_empty() && ours == theirs, "{kind}: tfcase read {ours:?}, but the plain run said {theirs:?}");
    }
    println!("{} cases on {name} with aws {aws}; both ways gave the same headlines", TYPES.len());
    println!("plain loop of init and validate: {plain:.1} s");
    for (way, seconds) in [("cold", cold), ("cold, one case at a time", serial), ("nothing changed", cached)] {
        println!("tfcase, {way}: {seconds:.2} s, {:.0} times faster", plain / seconds);
    }
    Ok(())
}

fn offline(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("CHECKPOINT_DISABLE", "1").env("TF_CLI_CONFIG_FILE", "/dev/null");
    command
}

fn platform(program: &Path) -> anyhow::Result<String> {
    let version: Value = serde_json::from_slice(&offline(program).args(["version", "-json"]).output()?.stdout)?;
    version["platform"].as_str().map(String::from).context("the release does not name its platform")
}

/// The seconds that both take, and what `validate` printed.
fn init_and_validate(program: &Path, folder: &Path, mirror: &Path) -> anyhow::Result<(f64, Output)> {
    let init = once(offline(program).current_dir(folder).args(["init", "-backend=false", "-plugin-dir"]).arg(mirror))?;
    let (validate, output) = measure(offline(program).current_dir(folder).args(["validate", "-json"]))?;
    Ok((init.seconds + validate.seconds, output))
}

fn headlines(diagnostics: &Value, fields: &[&str]) -> Vec<String> {
    let all = diagnostics.as_array().into_iter().flatten();
    let mut headlines: Vec<String> =
        all.filter_map(|it| fields.iter().find_map(|field| it[field].as_str().map(String::from))).collect();
    headlines.sort();
    headlines
}
