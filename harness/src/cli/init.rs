//! `tfcase init`: a working corpus in someone's repository.

use std::path::{Path, PathBuf};

use super::options::CorpusOption;
use super::{CommandResult, Exit, console};
use crate::author::init::{Installation, ProviderBuild, Step, init};
use crate::corpus::release_id::ProviderName;
use crate::corpus::slashed;
use crate::output::escape;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The folder that will hold cases/ and expected/ [default: the current one]
    #[arg(conflicts_with = "corpus")]
    dir: Option<PathBuf>,
    /// The git URL that the workflows install tfcase from [default: where this binary was released, if it was]
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// The tag or commit of tfcase that they install
    #[arg(long, default_value = concat!("v", env!("CARGO_PKG_VERSION")))]
    rev: String,
    /// Also write a workflow that builds this provider to PATH, from the top of the repository, and replays the cases
    #[arg(long = "dev-provider", value_name = "NAME=PATH", value_parser = name_and_path)]
    dev_providers: Vec<(ProviderName, PathBuf)>,
}

fn name_and_path(text: &str) -> Result<(ProviderName, PathBuf), String> {
    let (name, path) = text.split_once('=').filter(|(_, path)| !path.is_empty()).ok_or("write NAME=PATH")?;
    if Path::new(path).has_root() {
        return Err("the workflow runs on another machine; write PATH from the top of the repository".into());
    }
    Ok((name.parse::<ProviderName>().map_err(|error| error.to_string())?, path.into()))
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let named = args.dir.as_deref().or(place.corpus.as_deref());
    let installation = Installation { git: args.git.as_deref().or(option_env!("TFCASE_GIT")), revision: &args.rev };
    let builds: Vec<_> =
        args.dev_providers.iter().map(|(name, path)| ProviderBuild { name, path: slashed(path) }).collect();
    for step in init(named.unwrap_or(Path::new(".")), &installation, &builds)? {
        console::line(&match step {
            Step::Wrote(path) => format!("wrote {}", path.display()),
            Step::Kept(path) => format!("kept  {}", path.display()),
        })?;
    }
    let flag = named.map(|root| format!(" --corpus {}", escape::shell(&root.to_string_lossy()))).unwrap_or_default();
    console::line(&format!("\nRun the cases with `tfcase run{flag}`; after adding one, `tfcase bless{flag}`."))?;
    if installation.git.is_none() {
        console::line("In each new workflow, set TFCASE_GIT to the git URL of tfcase; --git URL does that for you.")?;
    }
    for ProviderBuild { name, .. } in builds {
        console::line(&format!(
            "A build of {name} is compared with the record: list its last release in engines.yaml, then run \
             `tfcase engines install{flag}` and `tfcase bless --engine all{flag}`."
        ))?;
    }
    Ok(Exit::Success)
}
