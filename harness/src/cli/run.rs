//! `tfcase run` and `tfcase bless`, which differ only in what they do with a snapshot that is out of date.

use super::options::{CorpusOption, SelectOptions};
use super::releases::ReleaseOptions;
use super::{CommandResult, Exit, console};
use crate::check::replay::Replay;
use crate::check::run::{self, Mode, Results};
use crate::engine::{BUILTIN, Builtin};
use crate::output::{Format, RunReport};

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
    /// builtin, terraform@VERSION, opentofu@VERSION, all (those in engines.yaml), or a program by its path or on PATH
    #[arg(long = "engine", value_name = "NAME", default_value = BUILTIN)]
    engines: Vec<String>,
    /// Leave out each case and release that has a fresh record
    #[arg(long, requires = "engines")]
    missing: bool,
    /// Fail where a release or a provider is not installed, instead of skipping
    #[arg(long)]
    require_engines: bool,
    #[command(flatten)]
    installed: ReleaseOptions,
}

pub(super) fn run(args: &Args, place: &CorpusOption, mode: Mode) -> CommandResult {
    let (corpus, selection) = (place.open()?, args.select.selection());
    if args.installed.has_dev_provider() && mode == Mode::Bless {
        return Err("a record is of released providers, so `bless` takes no --dev-provider".into());
    }
    if args.installed.has_dev_provider() && args.engines.iter().all(|name| name == BUILTIN) {
        return Err("--dev-provider needs a real release to run it: give --engine".into());
    }
    let cases = args.installed.cases(&corpus, &selection)?;
    if args.list {
        cases.iter().try_for_each(|file| console::line(file.id.as_str()))?;
        return Ok(Exit::Success);
    }
    let (builtin, releases): (Vec<_>, Vec<_>) = args.engines.iter().partition(|name| *name == BUILTIN);
    let (mut started, mut checked) = (Results::start(&corpus, mode)?, Vec::new());
    // Records come first, since the built-in validator is compared with them.
    if !releases.is_empty() {
        let installed = args.installed.open(&corpus)?;
        let (releases, bar) = (&installed.releases(&releases)?, console::progress(cases.len()));
        let (only_missing, require_engines) = (args.missing, args.require_engines);
        let replay = Replay { corpus: &corpus, installed: &installed, releases, mode, only_missing, require_engines };
        checked = replay.all(&cases, || bar.inc(1));
        started.provider_flags = args.installed.provider_flags();
        started.nothing_compared = replay.compared_nothing(&checked);
    }
    if !builtin.is_empty() {
        let bar = console::progress(cases.len());
        checked.extend(run::all(&corpus, &Builtin::default(), &cases, mode, || bar.inc(1)));
    }

    let mut results = Results { checked, ..started };
    results.tidy(&corpus, &selection, mode)?;
    let report =
        RunReport { results: &results, corpus: &corpus, named: place.corpus.as_deref(), color: console::color() };
    let print = if args.format == Format::Github { console::annotations } else { console::print };
    print(&report.render(args.format))?;
    Ok(Exit::success_if(results.is_success()))
}
