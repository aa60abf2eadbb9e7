//! `tfcase history`: what each release said about one case, and where that changed.

use super::options::{CorpusOption, TextFormat};
use super::releases::{ReleaseChoice, ReleaseOptions};
use super::{CommandResult, Exit, console};
use crate::check::record::Recorded;
use crate::check::replay::History;
use crate::corpus::{RECORD, Selection};
use crate::output::{self, escape};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The id or the path of a case
    case: String,
    /// Print one object
    #[arg(long)]
    json: bool,
    /// With `markdown`, print a reply to the report that the case comes from
    #[arg(long, value_enum, default_value_t, conflicts_with = "json")]
    format: TextFormat,
    /// Run every release now, and leave the record aside; --engine, --provider and --dev-provider imply it
    #[arg(long)]
    run: bool,
    #[command(flatten)]
    choice: ReleaseChoice,
    #[command(flatten)]
    installed: ReleaseOptions,
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let corpus = place.open()?;
    let (loaded, installed) = (corpus.load(&corpus.case(&args.case)?)?, args.installed.open(&corpus)?);
    let selection = Selection { filters: vec![loaded.file.id.to_string()], shard: None };
    args.installed.check_used_by(&loaded.input)?;
    let afresh = args.run || args.choice.is_given() || args.installed.has_dev_provider();
    let recorded = if afresh { Recorded::Nothing } else { Recorded::of(&corpus, &loaded)? };
    if let Recorded::Stale(_) = recorded {
        let path = corpus.expected_path(&loaded.file.id, RECORD);
        console::note(&format!("warning: {} is stale, and is left aside", path.display()));
    }
    let releases: Vec<_> =
        args.choice.columns(&installed, &corpus, &selection)?.releases().into_iter().cloned().collect();
    let history = History::of(&loaded, &installed, &releases, &recorded);
    console::print(&match if args.json { TextFormat::Json } else { args.format } {
        TextFormat::Text => output::history(&history),
        TextFormat::Json => escape::json(&serde_json::json!(history)),
        TextFormat::Markdown => output::history_reply(&history, &loaded),
    })?;
    if history.releases.iter().all(|step| step.answer.is_none()) {
        return Err("the case has no record, and no release ran it".into());
    }
    Ok(Exit::Success)
}
