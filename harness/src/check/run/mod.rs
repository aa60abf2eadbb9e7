//! Runs cases on the built-in validator, and checks or blesses their snapshots.

mod failure;
mod intent;

use std::path::PathBuf;
use std::time::{Duration, Instant};

pub(crate) use failure::{Evidence, Failure, Problem};
use rayon::prelude::*;

use crate::check::orphans::{self, MovedRecord};
use crate::check::record::agreement;
use crate::check::snapshot;
use crate::corpus::{CaseFile, Corpus, CorpusError, LoadedCase, SNAPSHOT, Selection};
use crate::engine::{BUILTIN, Builtin, Outcome, panic};

/// What to do with a snapshot that is missing or differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Fail the case. Nothing is written.
    Check,
    /// Write it, if nothing else is wrong with the case.
    Bless,
}

/// The result of one case on one engine.
#[derive(Clone, Debug)]
pub(crate) struct CheckedCase {
    pub file: CaseFile,
    /// Empty when the case cannot be read.
    pub title: String,
    pub engine: String,
    pub status: CaseStatus,
    /// The file under `expected/` that was written for it.
    pub wrote: Option<PathBuf>,
    pub duration: Duration,
}

#[derive(Clone, Debug)]
pub(crate) enum CaseStatus {
    Passed,
    /// `expect` is not met, for the reason that the case gives.
    KnownGap(String),
    /// The engine cannot run the case, for this reason.
    Skipped(String),
    /// Never empty.
    Failed(Vec<Failure>),
}

/// The results of a whole run.
#[derive(Debug, Default)]
pub(crate) struct Results {
    pub checked: Vec<CheckedCase>,
    /// Files under `expected/` that belong to no case. They fail the run.
    pub orphans: Vec<PathBuf>,
    /// Such files that `bless` has removed.
    pub removed: Vec<PathBuf>,
    pub moved: Vec<MovedRecord>,
    /// Real releases were asked for, and every case was skipped on each. That fails the run.
    pub nothing_compared: bool,
    /// The flags that gave those releases a mirror, or a build of the user's own.
    pub provider_flags: Vec<String>,
}

impl CheckedCase {
    pub(crate) fn failures(&self) -> &[Failure] {
        match &self.status {
            CaseStatus::Failed(failures) => failures,
            _ => &[],
        }
    }
}

impl Results {
    /// What comes before any case is run: under `Bless`, the records of renamed cases follow them.
    pub(crate) fn start(corpus: &Corpus, mode: Mode) -> std::io::Result<Self> {
        let moved = if mode == Mode::Bless { orphans::move_records(corpus)? } else { Vec::new() };
        Ok(Self { moved, ..Self::default() })
    }

    pub(crate) fn is_success(&self) -> bool {
        self.orphans.is_empty() && !self.nothing_compared && self.problems().next().is_none()
    }

    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.checked.iter().flat_map(CheckedCase::failures).map(|failure| &failure.problem)
    }

    /// Finds the orphans, and under `Bless` removes them.
    ///
    /// A filtered run is not about them, and of several shards the first has them. Nothing is removed while
    /// a case cannot be read: the corpus is then in the middle of an edit, or is no corpus at all.
    pub(crate) fn tidy(&mut self, corpus: &Corpus, selection: &Selection, mode: Mode) -> Result<(), CorpusError> {
        if !selection.filters.is_empty() || selection.shard.is_some_and(|shard| shard.number > 1) {
            return Ok(());
        }
        let remove = mode == Mode::Bless && !self.problems().any(|problem| matches!(problem, Problem::Unreadable(_)));
        for path in orphans::find(corpus)? {
            let removed = remove && orphans::remove(&path).is_ok();
            if removed { &mut self.removed } else { &mut self.orphans }.push(path);
        }
        Ok(())
    }
}

/// Runs cases on every core, calling `step` after each. Only a result is kept of a case, so memory stays small.
pub(crate) fn all(
    corpus: &Corpus,
    builtin: &Builtin,
    cases: &[CaseFile],
    mode: Mode,
    step: impl Fn() + Sync,
) -> Vec<CheckedCase> {
    cases.par_iter().map(|file| one(corpus, builtin, file, mode)).inspect(|_| step()).collect()
}

/// Runs one case.
pub(crate) fn one(corpus: &Corpus, builtin: &Builtin, file: &CaseFile, mode: Mode) -> CheckedCase {
    checked(corpus, file, |loaded| judge(corpus, builtin, loaded, mode))
}

/// Whatever happens while a case is read and judged ends up in its result.
fn checked(
    corpus: &Corpus,
    file: &CaseFile,
    judge: impl FnOnce(&LoadedCase) -> (CaseStatus, Option<PathBuf>),
) -> CheckedCase {
    let (started, mut title) = (Instant::now(), String::new());
    let failed = |line, problem| (CaseStatus::Failed(vec![Failure { line, problem }]), None);
    let judged = panic::catch(|| match corpus.load(file) {
        Ok(loaded) => {
            title = loaded.case.title.trim().to_owned();
            judge(&loaded)
        }
        Err(error) => failed(error.line, Problem::Unreadable(error.message)),
    });
    let (status, wrote) = judged.unwrap_or_else(|panic| failed(1, Problem::NoVerdict(Outcome::Crashed(panic))));
    CheckedCase { file: file.clone(), title, engine: BUILTIN.into(), status, wrote, duration: started.elapsed() }
}

fn judge(corpus: &Corpus, builtin: &Builtin, loaded: &LoadedCase, mode: Mode) -> (CaseStatus, Option<PathBuf>) {
    let evaluation = match builtin.evaluate(&loaded.input) {
        Ok(evaluation) => evaluation,
        Err(outcome) => {
            let field = if matches!(outcome, Outcome::Unavailable(_)) { "schema" } else { "title" };
            return (CaseStatus::Failed(vec![Failure::at(loaded, field, Problem::NoVerdict(outcome))]), None);
        }
    };
    let mut failures = intent::failures(loaded, &evaluation, builtin);
    let (id, actual) = (&loaded.file.id, snapshot::text(&evaluation, &loaded.input));
    let (path, mut wrote) = (corpus.expected_path(id, SNAPSHOT), None);
    let problem = match snapshot::read(corpus, id) {
        Err(error) => Some(Problem::Unreadable(error.to_string())),
        Ok(Some(expected)) if expected == actual => None,
        Ok(_) if mode == Mode::Bless && failures.is_empty() => {
            let written = snapshot::write(corpus, id, &actual).map(|()| wrote = Some(path));
            written.err().map(|error| Problem::Unwritable(error.to_string()))
        }
        Ok(Some(expected)) => Some(Problem::Changed { path, expected, actual }),
        // It could not be blessed yet, and the other failures show the same diagnostics.
        Ok(None) if !failures.is_empty() => None,
        Ok(None) => Some(Problem::NoSnapshot { path, actual }),
    };
    failures.extend(problem.map(|problem| Failure::at(loaded, "expect", problem)));
    // After the snapshot, which is the validator's own whatever a release says.
    match agreement::check(corpus, loaded, || evaluation.diagnostics(&loaded.input)) {
        Ok(found) => {
            failures.extend(found.into_iter().map(|it| Failure::at(loaded, it.field(), Problem::Mismatch(it))))
        }
        Err(why) => failures.push(Failure { line: 1, problem: Problem::Unreadable(why) }),
    }
    let status = match &loaded.case.known_gap {
        _ if !failures.is_empty() => CaseStatus::Failed(failures),
        Some(reason) => CaseStatus::KnownGap(reason.clone()),
        None => CaseStatus::Passed,
    };
    (status, wrote)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_fails_that_case_alone() {
        let root = tempfile::tempdir().unwrap();
        for name in ["a", "b", "c"] {
            let text = format!("title: {name}\nconfig: ''\nexpect: []\n");
            crate::corpus::atomic::write(&root.path().join(format!("cases/{name}.yaml")), text).unwrap();
        }
        let corpus = Corpus::open(root.path()).unwrap();
        let judge = |loaded: &LoadedCase| match loaded.case.title.as_str() {
            "b" => panic!("broken\nsecond line"),
            _ => (CaseStatus::Passed, None),
        };
        let all: Vec<_> = corpus.cases().unwrap().par_iter().map(|file| checked(&corpus, file, judge)).collect();
        assert_eq!(all.iter().map(|checked| checked.failures().len()).collect::<Vec<_>>(), [0, 1, 0]);
        assert!(all[1].failures()[0].problem.message().starts_with("the engine crashed: broken (at "));
    }
}
