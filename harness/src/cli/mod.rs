//! The command line. Each command has a file, with its `Args` and a `run`; only this layer prints.

mod add;
mod agreement;
mod bisect;
mod completions;
mod console;
mod engines;
mod explain;
mod fix;
mod history;
mod init;
mod matrix;
mod options;
mod plan;
mod reduce;
mod releases;
mod run;
mod schema;
mod sources;
mod validate;
mod variables;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use options::CorpusOption;

use crate::check::run::Mode;

/// Keeps Terraform diagnostics as YAML cases, and checks them with its own validator and on real releases
#[derive(Debug, Parser)]
#[command(name = "tfcase", bin_name = "tfcase", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    corpus: CorpusOption,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Run cases, and compare the results with `expect` and with the snapshots
    Run(run::Args),
    /// Write the snapshots of the cases that meet their `expect`, and remove orphaned ones; with --engine, records
    Bless(run::Args),
    /// Validate a folder of Terraform files, with no `init` and no provider
    Validate(validate::Args),
    /// Work out the first plan of a folder, from an empty state, with no `init`, provider or credential
    Plan(plan::Args),
    /// Shrink a case, keeping its diagnostics
    Reduce(reduce::Args),
    /// Turn a bug report into a minimal case
    Add(add::Args),
    /// Install, list and remove real Terraform and OpenTofu releases, and providers
    Engines(engines::Args),
    /// Run cases on real releases, and report what has drifted from the record
    Matrix(matrix::Args),
    /// Show what each release says about a case, and where that changed
    History(history::Args),
    /// Find the release, or the version of a provider, at which the result of a case changes
    Bisect(bisect::Args),
    /// Show where the built-in validator's errors are not those on record for a release
    Agreement(agreement::Args),
    /// Start a corpus, with one example and a GitHub Actions workflow
    Init(init::Args),
    /// Show a wrong and a corrected example for a diagnostic's code
    Explain(explain::Args),
    /// Import and list provider schemas
    Schema(schema::Args),
    /// Print the completion script for a shell
    Completions(completions::Args),
}

impl Cli {
    fn run(&self) -> CommandResult {
        match &self.command {
            Command::Schema(args) => schema::run(args),
            Command::Run(args) => run::run(args, &self.corpus, Mode::Check),
            Command::Bless(args) => run::run(args, &self.corpus, Mode::Bless),
            Command::Validate(args) => validate::run(args),
            Command::Plan(args) => plan::run(args),
            Command::Reduce(args) => reduce::run(args, &self.corpus),
            Command::Add(args) => add::run(args, &self.corpus),
            Command::Engines(args) => engines::run(args, &self.corpus),
            Command::Matrix(args) => matrix::run(args, &self.corpus),
            Command::History(args) => history::run(args, &self.corpus),
            Command::Bisect(args) => bisect::run(args, &self.corpus),
            Command::Agreement(args) => agreement::run(args, &self.corpus),
            Command::Init(args) => init::run(args, &self.corpus),
            Command::Explain(args) => explain::run(args),
            Command::Completions(args) => completions::run(args),
        }
    }
}

/// How a job that could be done came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    /// 0: all is well.
    Success,
    /// 1: errors were found, or cases failed.
    Failure,
}

impl Exit {
    fn success_if(all_is_well: bool) -> Self {
        if all_is_well { Self::Success } else { Self::Failure }
    }
}

/// What a command returns. An error is a job that could not be done: one line on stderr, and exit code 2.
type CommandResult = Result<Exit, Box<dyn std::error::Error + Send + Sync>>;

/// Runs `tfcase` with these arguments, the first of which is the program's name.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    match Cli::parse_from(arguments.into_iter().map(with_two_dashes)).run() {
        Ok(Exit::Success) => ExitCode::SUCCESS,
        Ok(Exit::Failure) => ExitCode::FAILURE,
        Err(error) => {
            console::note(&format!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

/// Terraform writes its flags with one dash, and scripts that call it do too.
fn with_two_dashes(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(flag)
            if matches!(
                flag.split('=').next(),
                Some("-json" | "-no-color" | "-no-tests" | "-recursive" | "-var" | "-var-file")
            ) =>
        {
            format!("-{flag}").into()
        }
        _ => argument,
    }
}
