//! A `cargo test` trial for each case on each real release.
//!
//! Thousands of runs would make `cargo test` take many minutes wherever the releases are installed. So a result that
//! the cache holds is always checked, and the others are run until a budget of time is spent, and then ignored.
//! Each `cargo test` thus fills the cache further, and `TFCASE_ENGINES` lifts the budget.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::check::record::Recorded;
use crate::check::replay::Replay;
use crate::check::run::{CaseStatus, Mode, Results};
use crate::corpus::{CaseFile, Corpus, Selection};
use crate::engine::Engine;
use crate::engine::release::{ALL, EnginesFile, InstalledReleases, Release, Settings};
use crate::output::{Format, RunReport};

const BUDGET: Duration = Duration::from_secs(15);

/// Names the releases to run in full: `all`, or a list with commas.
const VARIABLE: &str = "TFCASE_ENGINES";

struct Suite {
    corpus: Corpus,
    installed: InstalledReleases,
    mode: Mode,
    /// Whether [`VARIABLE`] is set.
    in_full: bool,
    started: OnceLock<Instant>,
}

/// Runs the trials of the corpus in `root`, as the `main` of a test target without a harness.
pub fn release_trials(root: &Path) -> Result<ExitCode, Box<dyn Error>> {
    let (arguments, corpus) = (Arguments::from_args(), Corpus::open(root)?);
    let installed = InstalledReleases::new(EnginesFile::of(&corpus)?, Settings::default())?;
    let asked = std::env::var(VARIABLE).ok().filter(|names| !names.is_empty());
    let releases = installed.releases(&asked.as_deref().unwrap_or(ALL).split(',').collect::<Vec<_>>())?;
    let cases = corpus.select(&Selection::default())?;
    let suite = Arc::new(Suite {
        corpus,
        installed,
        mode: crate::api::mode()?,
        in_full: asked.is_some(),
        started: OnceLock::new(),
    });

    // nextest gives each trial a process, so no budget holds there, and it shows a trial that gives up as passed.
    let left_to_cargo = !suite.in_full && std::env::var_os("NEXTEST").is_some();
    let pairs = cases.iter().flat_map(|file| releases.iter().map(move |release| (file, release)));
    let trials = pairs.map(|(file, release)| {
        let (name, absent) = (format!("{}::{}", release.name(), file.id), release.program().is_err());
        let (suite, file, release) = (suite.clone(), file.clone(), release.clone());
        let trial = Trial::ignorable_test(name, move || suite.trial(&file, release));
        trial.with_ignored_flag(left_to_cargo || absent && arguments.list)
    });
    Ok(libtest_mimic::run(&arguments, trials.collect()).exit_code())
}

impl Suite {
    fn trial(&self, file: &CaseFile, release: Release) -> Result<Completion, Failed> {
        if let Some(why) = self.reason_to_ignore(file, &release) {
            return Ok(Completion::ignored_with(why));
        }
        let Self { corpus, installed, mode, .. } = self;
        let replay = Replay {
            corpus,
            installed,
            releases: &[release],
            mode: *mode,
            only_missing: false,
            require_engines: false,
        };
        let results = Results { checked: replay.one(file), ..Results::default() };
        match results.checked.first().map(|checked| &checked.status) {
            Some(CaseStatus::Skipped(why) | CaseStatus::KnownGap(why)) => Ok(Completion::ignored_with(why)),
            Some(CaseStatus::Passed) => Ok(Completion::Completed),
            _ => Err(RunReport { results: &results, corpus, named: None, color: false }.render(Format::Text).into()),
        }
    }

    fn reason_to_ignore(&self, file: &CaseFile, release: &Release) -> Option<String> {
        if let Err(why) = release.program() {
            return Some(why.to_string());
        }
        let loaded = self.corpus.load(file).ok()?;
        let on_record = match Recorded::of(&self.corpus, &loaded).ok()? {
            Recorded::Nothing => false,
            Recorded::Stale(record) | Recorded::Fresh(record) => record.results.contains_key(release.id()),
        };
        // Records change only when the releases are asked for by name.
        if !self.in_full && self.mode == Mode::Bless {
            return Some(format!("to bless records too, set {VARIABLE}"));
        }
        if !on_record && self.mode == Mode::Check {
            return Some("it has no record".into());
        }
        let over = !self.in_full && self.started.get_or_init(Instant::now).elapsed() > BUDGET;
        let uncached = || matches!(release.cached(&loaded.input), Ok(None));
        (over && uncached())
            .then(|| format!("not cached, and {} s are spent; {VARIABLE}=all runs it", BUDGET.as_secs()))
    }
}
