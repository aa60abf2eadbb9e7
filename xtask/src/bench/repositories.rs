//! Times `validate --recursive` on whole repositories, beside one `terraform validate` of the VPC module.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, ensure};

use super::peer::Peer;
use super::timer::measure;

const OUR_RUNS: usize = 7;
const PEER_RUNS: usize = 3;

/// Time `tfcase validate --recursive` on whole repositories
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Checkouts, each with its .tfcase.yaml if it needs one
    #[arg(value_name = "REPOSITORY", required = true)]
    repositories: Vec<PathBuf>,
    /// A checkout of terraform-aws-modules/terraform-aws-vpc
    #[arg(long, value_name = "DIR")]
    vpc: PathBuf,
    /// A Terraform or OpenTofu binary
    #[arg(long, value_name = "PATH")]
    peer: PathBuf,
    /// A provider mirror for the peer's `init -plugin-dir`
    #[arg(long, value_name = "DIR")]
    plugins: PathBuf,
    /// A release build
    #[arg(long, value_name = "PATH", default_value = "target/release/tfcase")]
    tfcase: PathBuf,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let tfcase = std::path::absolute(&args.tfcase)?;
    ensure!(tfcase.is_file(), "there is no {}: run `cargo build --release`", args.tfcase.display());
    let peer = Peer::new(&args.peer, &args.plugins, &tfcase)?;
    let (theirs, _) = peer.validate(&args.vpc, false, PEER_RUNS)?;
    println!("{} validates the VPC root module in {theirs}.\n", peer.name);
    println!("| repository | folders | time | memory | share of that time |\n| --- | ---: | ---: | ---: | ---: |");
    for repository in &args.repositories {
        let validate = |flags: &[&str]| {
            let (cost, output) =
                measure(Command::new(&tfcase).args(["validate", "--recursive"]).args(flags).arg(repository))?;
            // Real repositories have errors, which is exit code 1.
            ensure!(matches!(output.status.code(), Some(0 | 1)), "{}", String::from_utf8_lossy(&output.stderr));
            Ok((cost, output.stdout))
        };
        // This run also fills the file cache.
        let report: serde_json::Value = serde_json::from_slice(&validate(&["--json"])?.1)?;
        let folders =
            report["coverage"]["folders"].as_u64().filter(|count| *count > 0).context("nothing was checked")?;
        let mut costs = (0..OUR_RUNS).map(|_| Ok(validate(&[])?.0)).collect::<anyhow::Result<Vec<_>>>()?;
        costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let (ours, name) = (costs[OUR_RUNS / 2], repository.file_name().unwrap_or_default().display());
        let share = 100.0 * ours.seconds / theirs.seconds;
        println!("| {name} | {folders} | {} | {:.0} MB | {share:.0}% |", ours.time(), ours.megabytes);
    }
    Ok(())
}
