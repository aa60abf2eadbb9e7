//! `tfcase init`: a working corpus in someone's repository.

use std::path::{Path, PathBuf};

use super::options::CorpusOption;
use super::{CommandResult, Exit, console};
use crate::author::init::{Step, init};
use crate::output::escape;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The folder that will hold cases/ and expected/ [default: the current one]
    #[arg(conflicts_with = "corpus")]
    dir: Option<PathBuf>,
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let named = args.dir.as_deref().or(place.corpus.as_deref());
    for step in init(named.unwrap_or(Path::new(".")))? {
        console::line(&match step {
            Step::Wrote(path) => format!("wrote {}", path.display()),
            Step::Kept(path) => format!("kept  {}", path.display()),
        })?;
    }
    let flag = named.map(|root| format!(" --corpus {}", escape::shell(&root.to_string_lossy()))).unwrap_or_default();
    console::line(&format!("\nRun the cases with `tfcase run{flag}`; after adding one, `tfcase bless{flag}`."))?;
    console::line("For the workflow, set the repository variable TFCASE_GIT to the git URL of tfcase.")?;
    Ok(Exit::Success)
}
