//! `tfcase completions`: a shell's completion script.

use clap::CommandFactory;

use super::{Cli, CommandResult, Exit, console};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "tfcase", &mut script);
    console::print(&String::from_utf8(script)?)?;
    Ok(Exit::Success)
}
