//! Times `validate` and `run` beside Terraform and OpenTofu, and prints a table.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::ensure;

use super::generated;
use super::peer::Peer;
use super::timer::{Cost, median};

/// How often each command is run at the least; the median counts.
const OUR_RUNS: usize = 31;
const PEER_RUNS: usize = 3;
const CASES: usize = 10_000;

/// Time tfcase beside `terraform validate` and `tofu validate`
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A checkout of terraform-aws-modules/terraform-aws-vpc
    #[arg(long, value_name = "DIR")]
    vpc: Option<PathBuf>,
    /// A checkout of terraform-aws-modules/terraform-aws-eks
    #[arg(long, value_name = "DIR")]
    eks: Option<PathBuf>,
    /// A Terraform or OpenTofu binary; give it once for each
    #[arg(long = "peer", value_name = "PATH", required = true)]
    peers: Vec<PathBuf>,
    /// A provider mirror for the peers' `init -plugin-dir`
    #[arg(long, value_name = "DIR")]
    plugins: PathBuf,
    /// A release build
    #[arg(long, value_name = "PATH", default_value = "target/release/tfcase")]
    tfcase: PathBuf,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let tfcase = std::path::absolute(&args.tfcase)?;
    ensure!(tfcase.is_file(), "there is no {}: run `cargo build --release`", args.tfcase.display());
    let peers: Vec<Peer> =
        args.peers.iter().map(|binary| Peer::new(binary, &args.plugins, &tfcase)).collect::<Result<_, _>>()?;
    println!(
        "| work | time | memory | beside | times faster | times less memory |\n| --- | --- | --- | --- | --- | --- |"
    );
    if let Some(vpc) = &args.vpc {
        let ours = median(OUR_RUNS, ours(&tfcase, vpc).arg("validate"))?;
        for peer in &peers {
            compare("`validate`, VPC root module", ours, &peer.name, peer.validate(vpc, false, PEER_RUNS)?.0);
        }
    }
    if let Some(eks) = &args.eks {
        let ours = median(OUR_RUNS, ours(&tfcase, eks).args(["validate", "--recursive"]))?;
        let work = format!("`validate --recursive`, EKS ({:.1} cores busy)", ours.cores);
        for peer in &peers {
            let (cost, folders) = peer.validate(eks, true, 1)?;
            compare(&work, ours, &format!("{} on {folders} folders", peer.name), cost);
        }
    }
    let corpus = |count| {
        let folder = generated::corpus(count)?;
        median(1, ours(&tfcase, folder.path()).arg("bless"))?;
        median(5, ours(&tfcase, folder.path()).arg("run"))
    };
    let (few, many) = (corpus(CASES / 10)?, corpus(CASES)?);
    let each = Cost { seconds: many.seconds / CASES as f64, ..many };
    for peer in &peers {
        let (cost, _) = peer.validate(generated::without_providers()?.path(), false, OUR_RUNS)?;
        compare("`run`, each of 10,000 cases", each, &format!("{} with no provider", peer.name), cost);
    }

    println!(
        "\n| ten times the | 1,000 | 10,000 | times the time | times the memory |\n| --- | --- | --- | --- | --- |"
    );
    growth("cases", few, many);
    for (name, module) in generated::GROWING {
        let cost = |count| median(OUR_RUNS, ours(&tfcase, module(count)?.path()).arg("validate"));
        growth(name, cost(1_000)?, cost(10_000)?);
    }
    Ok(())
}

fn ours(tfcase: &Path, folder: &Path) -> Command {
    let mut command = Command::new(tfcase);
    command.current_dir(folder);
    command
}

fn compare(work: &str, ours: Cost, peer: &str, theirs: Cost) {
    let (faster, smaller) = (theirs.seconds / ours.seconds, theirs.megabytes / ours.megabytes);
    println!("| {work} | {} | {:.0} MB | {peer}: {theirs} | {faster:.0} | {smaller:.1} |", ours.time(), ours.megabytes);
}

fn growth(what: &str, few: Cost, many: Cost) {
    println!("| {what} | {few} | {many} | {:.1} | {:.1} |", many.seconds / few.seconds, many.megabytes / few.megabytes);
}
