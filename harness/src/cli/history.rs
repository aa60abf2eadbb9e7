//! `tfcase history`: what each release said about one case, and where that changed.

use super::options::CorpusOption;
use super::releases::{LabOptions, ReleaseChoice};
use super::{Done, Exit, console};
use crate::corpus::RECORD;
use crate::record::Recorded;
use crate::replay::History;
use crate::report::{self, escape};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The id or the path of a case
    case: String,
    /// Print one object
    #[arg(long)]
    json: bool,
    /// Run every release now, and leave the record aside; --engine and --provider imply it
    #[arg(long)]
    run: bool,
    #[command(flatten)]
    choice: ReleaseChoice,
    #[command(flatten)]
    lab: LabOptions,
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> Done {
    let corpus = place.open()?;
    let (loaded, lab) = (corpus.load(&corpus.case(&args.case)?)?, args.lab.open(&corpus)?);
    let recorded = if args.run || args.choice.is_given() { Recorded::Nothing } else { Recorded::of(&corpus, &loaded)? };
    if let Recorded::Stale(_) = recorded {
        let path = corpus.expected_path(&loaded.file.id, RECORD);
        console::note(&format!("warning: {} is stale, and is left aside", path.display()));
    }
    let releases: Vec<_> = args.choice.columns(&lab)?.releases().into_iter().cloned().collect();
    let history = History::of(&loaded, &releases, &recorded);
    console::print(&if args.json { escape::json(&serde_json::json!(history)) } else { report::history(&history) })?;
    if history.releases.iter().all(|step| step.answer.is_none()) {
        return Err("the case has no record, and no release ran it".into());
    }
    Ok(Exit::Success)
}
