//! `cargo xtask differential`: finds inputs on which our validator and a real Terraform disagree.

mod complaint;
mod configurations;
mod edits;
mod examples;
mod expressions;
mod generate;
mod plans;
mod terraform;
mod vocabulary;

use std::path::PathBuf;
use std::process::ExitCode;

use generate::Generator;
use terraform::Terraform;

/// Compare the validator with a real Terraform, on random expressions, random plans or edits of the corpus
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The Terraform binary to compare with
    #[arg(long, value_name = "PATH", required_unless_present = "examples")]
    terraform: Option<PathBuf>,
    /// The same seed gives the same inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, default_value_t = 2000)]
    count: usize,
    /// Make every expression a call of one of these functions
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    function: Vec<String>,
    /// Take the expressions from this file, one on each line
    #[arg(long, value_name = "FILE", conflicts_with = "function")]
    from: Option<PathBuf>,
    /// Try small edits of the cases in this corpus instead of expressions
    #[arg(long, value_name = "DIR", conflicts_with_all = ["function", "from"])]
    edits: Option<PathBuf>,
    /// Try the first plans of random configurations instead of expressions
    #[arg(long, conflicts_with_all = ["function", "from", "edits"])]
    plans: bool,
    /// Only plan the examples of these modules, in which there should be no error
    #[arg(long, value_name = "DIR", num_args = 1.., conflicts_with_all = ["terraform", "function", "from", "edits", "plans"])]
    examples: Vec<PathBuf>,
    /// How many disagreements to print, shortest first
    #[arg(long, default_value_t = 20)]
    show: usize,
}

/// One input, and what each side made of it.
struct Disagreement {
    input: String,
    terraform: String,
    ours: String,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (mut disagreements, summary) = match &args.terraform {
        Some(binary) => compare(&Terraform::new(binary)?, &args)?,
        None => examples::compare(&args.examples)?,
    };
    disagreements.sort_by_key(|it| it.input.len());
    for it in disagreements.iter().take(args.show) {
        let text = format!("{}\n  terraform: {}\n  tfcase:    {}", it.input, it.terraform, it.ours);
        println!("{}", tfcase_validator::printable(&text));
    }
    println!("{summary}");
    Ok(if disagreements.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn compare(terraform: &Terraform, args: &Args) -> anyhow::Result<(Vec<Disagreement>, String)> {
    match (&args.edits, &args.from) {
        _ if args.plans => plans::compare(terraform, args.seed, args.count),
        (Some(corpus), _) => edits::compare(terraform, corpus, args.seed, args.count),
        (_, Some(file)) => {
            let lines: Vec<String> = std::fs::read_to_string(file)?.lines().map(String::from).collect();
            expressions::compare(terraform, &lines)
        }
        _ => {
            let mut generator = Generator::new(args.seed, &args.function)?;
            expressions::compare(terraform, &(0..args.count).map(|_| generator.sample()).collect::<Vec<_>>())
        }
    }
}
