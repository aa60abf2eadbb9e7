//! Times `validate`, `run` and `plan` beside Terraform and OpenTofu, and prints tables.

use std::path::PathBuf;

use anyhow::ensure;

use super::peer::Peer;
use super::table::{COMPARISON, GROWTH, OUR_RUNS, PEER_RUNS, compare, growth, ours};
use super::timer::{Cost, median};
use super::{generated, plan};

const CASES: usize = 10_000;

/// Time tfcase beside `terraform validate`, `tofu validate` and `terraform test`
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
    /// Time nothing but `plan`
    #[arg(long)]
    only_plan: bool,
    /// A release build
    #[arg(long, value_name = "PATH", default_value = "target/release/tfcase")]
    tfcase: PathBuf,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let tfcase = std::path::absolute(&args.tfcase)?;
    ensure!(tfcase.is_file(), "there is no {}: run `cargo build --release`", args.tfcase.display());
    let peers: Vec<Peer> =
        args.peers.iter().map(|binary| Peer::new(binary, &args.plugins, &tfcase)).collect::<Result<_, _>>()?;
    if args.only_plan {
        return plan::run(&tfcase, args.vpc.as_deref(), &peers);
    }
    println!("{COMPARISON}");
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

    println!("\n{GROWTH}");
    growth("cases", few, many);
    for (name, module) in generated::GROWING {
        let cost = |count| median(OUR_RUNS, ours(&tfcase, module(count)?.path()).arg("validate"));
        growth(name, cost(1_000)?, cost(10_000)?);
    }
    plan::run(&tfcase, args.vpc.as_deref(), &peers)
}
