//! `tfcase run` and `tfcase bless`, which differ only in what they do with a snapshot that is out of date.

use super::options::{CorpusOption, SelectOptions};
use super::{Done, Exit, console};
use crate::engine::Builtin;
use crate::report::{Format, RunReport};
use crate::run::{self, Mode, Results};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    select: SelectOptions,
    /// How to report the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Print the ids of the chosen cases, and run none
    #[arg(long, conflicts_with = "format")]
    list: bool,
}

pub(super) fn run(args: &Args, place: &CorpusOption, mode: Mode) -> Done {
    let (corpus, selection) = (place.open()?, args.select.selection());
    let cases = corpus.select(&selection)?;
    if args.list {
        cases.iter().try_for_each(|file| console::line(file.id.as_str()))?;
        return Ok(Exit::Success);
    }
    let bar = console::progress(cases.len());
    let checked = run::all(&corpus, &Builtin::default(), &cases, mode, || bar.inc(1));
    drop(bar);

    let mut results = Results { checked, ..Results::default() };
    results.tidy(&corpus, &selection, mode)?;
    let report =
        RunReport { results: &results, corpus: &corpus, named: place.corpus.as_deref(), color: console::color() };
    console::print(&report.render(args.format))?;
    Ok(Exit::success_if(results.is_success()))
}
