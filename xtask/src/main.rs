//! Repository chores: `cargo xtask CHORE`. Each has a file, with its `Args` and a `run`.

mod bench;
mod differential;
mod generate;
mod schemas;
#[cfg(test)]
mod tidy;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask", about = "Repository chores for tfcase")]
enum Chore {
    /// Turn a bug report into a case; the same as `tfcase add`
    #[command(disable_help_flag = true)]
    AddCase {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Refresh the JSON Schemas, the list of cases and the examples of `tfcase explain`
    Generate,
    Bench(bench::validate::Args),
    BenchAdd(bench::add::Args),
    BenchReduce(bench::reduce::Args),
    BenchReleases(bench::releases::Args),
    BenchRepositories(bench::repositories::Args),
    Differential(differential::Args),
    Schemas(schemas::Args),
}

/// The top folder of this checkout.
fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

fn main() -> anyhow::Result<ExitCode> {
    match Chore::parse() {
        Chore::AddCase { arguments } => {
            Ok(tfcase::internal::main(["tfcase".into(), "add".into()].into_iter().chain(arguments)))
        }
        Chore::Bench(args) => bench::validate::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::BenchAdd(args) => bench::add::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::BenchReduce(args) => bench::reduce::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::BenchReleases(args) => bench::releases::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::BenchRepositories(args) => bench::repositories::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::Generate => generate::run().map(|()| ExitCode::SUCCESS),
        Chore::Differential(args) => differential::run(args),
        Chore::Schemas(args) => schemas::run(args).map(|()| ExitCode::SUCCESS),
    }
}
