//! `cargo test` trials for the records of real releases: one for each record, and one for each case on each release.
//!
//! All of the second kind take many minutes. So a plain run makes a fixed choice: every case on the reference release,
//! and the cases tagged `core` on every release. `TFCASE_ENGINES` runs every case on the releases that it names.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::check::record::Recorded;
use crate::check::replay::{Replay, outdated_entries};
use crate::check::run::{CaseStatus, Mode, Results};
use crate::corpus::{CaseFile, Corpus, EnginesFile, Selection};
use crate::engine::Engine;
use crate::engine::release::{ALL, InstalledReleases, Release, Settings};
use crate::output::{Format, RunReport};

/// The tag of the cases that a plain run gives to every release.
const CORE_TAG: &str = "core";

/// Names the releases to run in full: `all`, or a list with commas.
const VARIABLE: &str = "TFCASE_ENGINES";

struct Suite {
    corpus: Corpus,
    installed: InstalledReleases,
    mode: Mode,
    /// Whether [`VARIABLE`] is set.
    in_full: bool,
    releases: Vec<Release>,
}

/// Runs the trials of the corpus in `root`, as the `main` of a test target without a harness.
pub fn release_trials(root: &Path) -> Result<ExitCode, Box<dyn Error>> {
    let (arguments, corpus) = (Arguments::from_args(), Corpus::open(root)?);
    let installed = InstalledReleases::new(EnginesFile::of(&corpus)?, Settings::default())?;
    let asked = std::env::var(VARIABLE).ok().filter(|names| !names.is_empty());
    let releases = installed.releases(&asked.as_deref().unwrap_or(ALL).split(',').collect::<Vec<_>>())?;
    let cases = corpus.select(&Selection::default())?;
    let core = corpus.select(&Selection { filters: vec![format!("tag:{CORE_TAG}")], shard: None })?;
    let suite = Arc::new(Suite { corpus, installed, mode: crate::api::mode()?, in_full: asked.is_some(), releases });

    // nextest gives each trial a process, so providers are not shared, and it shows a trial that gives up as passed.
    let left_to_cargo = !suite.in_full && std::env::var_os("NEXTEST").is_some();
    let mut trials = Vec::new();
    for file in &cases {
        let is_core = core.iter().any(|core| core.id == file.id);
        for release in &suite.releases {
            let is_chosen = suite.in_full || is_core || *release.id() == suite.installed.engines_file.reference;
            let ignored = !is_chosen || left_to_cargo || arguments.list && release.program().is_err();
            let name = format!("{}::{}", release.name(), file.id);
            let (suite, file, release) = (suite.clone(), file.clone(), release.clone());
            trials.push(Trial::ignorable_test(name, move || suite.trial(&file, release)).with_ignored_flag(ignored));
        }
        // Blessing renews the records while this would read them.
        let (name, renewed) = (format!("record::{}", file.id), suite.in_full && suite.mode == Mode::Bless);
        let (suite, file) = (suite.clone(), file.clone());
        trials.push(Trial::test(name, move || suite.check_record(&file)).with_ignored_flag(renewed));
    }
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}

impl Suite {
    /// Needs no release. A record of another input is left to the case's own test.
    fn check_record(&self, file: &CaseFile) -> Result<(), Failed> {
        let loaded = self.corpus.load(file)?;
        let recorded = Recorded::of(&self.corpus, &loaded)?;
        let outdated = recorded.fresh().map(|record| outdated_entries(&loaded, record, &self.releases));
        match outdated.filter(|lines| !lines.is_empty()) {
            Some(lines) => Err(format!("{}\nrenew it: tfcase bless --engine all {}", lines.join("\n"), file.id).into()),
            None => Ok(()),
        }
    }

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
        (!on_record && self.mode == Mode::Check).then(|| "it has no record".into())
    }
}
