//! Runs a corpus from a Rust test.

use std::fmt;
use std::path::Path;

use crate::check::run::{self, Mode, Results};
use crate::corpus::{Corpus, Selection};
use crate::engine::Builtin;
use crate::output::escape::one_line;
use crate::output::{Format, RunReport};

/// Why a corpus or a case did not pass. `Display` and `Debug` both give the text that `tfcase run` prints.
#[derive(thiserror::Error)]
#[error("{0}")]
pub struct Failed(String);

impl fmt::Debug for Failed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

/// Runs every case of the corpus in `root`, the folder that holds `cases/`, on the built-in validator.
///
/// With `TFCASE_BLESS=1` it writes the snapshots as `tfcase bless` does, unless `CI` is set.
///
/// # Errors
///
/// When a case fails, a snapshot has no case, or the corpus cannot be read or is empty.
pub fn check_corpus(root: impl AsRef<Path>) -> Result<(), Failed> {
    let (corpus, all, mode) = (Corpus::open(root.as_ref()).map_err(failed)?, Selection::default(), mode()?);
    let cases = corpus.select(&all).map_err(failed)?;
    let mut results = Results::start(&corpus, mode).map_err(failed)?;
    results.checked = run::all(&corpus, &Builtin::default(), &cases, mode, || ());
    results.tidy(&corpus, &all, mode).map_err(failed)?;
    conclude(&corpus, &results)
}

/// Runs the one case at `path`, which lies under a folder named `cases`; otherwise like [`check_corpus`].
///
/// With a runner that makes a test of each file, such as datatest-stable, each case is its own test.
///
/// # Errors
///
/// When the case fails or cannot be read.
pub fn check_case(path: impl AsRef<Path>) -> Result<(), Failed> {
    let (corpus, file) = Corpus::around(path.as_ref()).map_err(failed)?;
    let checked = vec![run::one(&corpus, &Builtin::default(), &file, mode()?)];
    conclude(&corpus, &Results { checked, ..Results::default() })
}

/// Test runners pass no flag of ours through, so blessing is asked for by a variable.
pub(crate) fn mode() -> Result<Mode, Failed> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !["", "0", "false"].iter().any(|off| value == *off));
    match (is_set("TFCASE_BLESS"), is_set("CI")) {
        (false, _) => Ok(Mode::Check),
        (true, false) => Ok(Mode::Bless),
        (true, true) => {
            Err(failed("TFCASE_BLESS is refused while CI is set: there it would pass every changed snapshot"))
        }
    }
}

fn conclude(corpus: &Corpus, results: &Results) -> Result<(), Failed> {
    if results.is_success() {
        return Ok(());
    }
    // Cargo runs a test in its package's folder, which need not be where the reader's shell is.
    let root = corpus.root().canonicalize().map_err(failed)?;
    let text = RunReport { results, corpus, named: Some(&root), color: false }.render(Format::Text);
    let blessable = results.problems().any(run::Problem::is_blessable);
    Err(Failed(text + if blessable { "To bless from a test, run it with TFCASE_BLESS=1.\n" } else { "" }))
}

fn failed(error: impl fmt::Display) -> Failed {
    Failed(one_line(&error.to_string()))
}
