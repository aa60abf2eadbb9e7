//! Starts a corpus in someone's repository. A file that is already there is kept as it is.

mod workflow;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use workflow::{Installation, ProviderBuild};

use crate::check::run::{self, Mode};
use crate::corpus::{Corpus, CorpusError, EnginesFile, atomic, case, settings};
use crate::engine::Builtin;

const EXAMPLE: &str = "example/unknown-environment";

/// What became of one file.
#[derive(Debug)]
pub(crate) enum Step {
    Wrote(PathBuf),
    Kept(PathBuf),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum InitError {
    #[error(transparent)]
    Corpus(#[from] CorpusError),
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error("{0}")]
    Engines(String),
    #[error("the example does not pass: {0}")]
    Example(String),
}

/// Writes the JSON Schemas and the workflows, and into a corpus with no case the example and its snapshot.
pub(crate) fn init(
    root: &Path,
    installation: &Installation<'_>,
    providers: &[ProviderBuild<'_>],
) -> Result<Vec<Step>, InitError> {
    let cases = root.join("cases");
    std::fs::create_dir_all(&cases)
        .map_err(|error| io::Error::new(error.kind(), format!("cannot make {}: {error}", cases.display())))?;
    let corpus = Corpus::open(root)?;
    let from_top = corpus.in_repository(root);
    let parts: Vec<&str> = from_top.split('/').filter(|part| !part.is_empty()).collect();
    let or_here = |path: String| if path.is_empty() { ".".to_owned() } else { path };
    let (from_top, to_top) = (or_here(parts.join("/")), vec![".."; parts.len()].join("/"));

    let mut steps = Vec::new();
    if corpus.cases()?.is_empty() {
        let file = corpus.new_case(EXAMPLE.parse().expect("the example's id is well formed"));
        steps
            .push(create(file.path.clone(), &include_str!("example.yaml").replace("@TOP@", &or_here(to_top.clone())))?);
        let blessed = run::one(&corpus, &Builtin::default(), &file, Mode::Bless);
        if let Some(failure) = blessed.failures().first() {
            return Err(InitError::Example(failure.problem.message()));
        }
        steps.extend(blessed.wrote.map(Step::Wrote));
    }
    steps.push(create(corpus.path("case.schema.json"), &case::json_schema())?);
    steps.push(create(corpus.path("settings.schema.json"), &settings::settings_schema())?);
    let folder = without_detours(&corpus.path(&to_top)).join(".github/workflows");
    steps.push(create(folder.join("tfcase.yml"), &workflow::for_cases(&from_top, installation))?);
    for provider in providers {
        let reference = EnginesFile::of(&corpus).map_err(|error| InitError::Engines(error.to_string()))?.reference;
        let text = workflow::for_provider(&from_top, installation, provider, &reference);
        steps.push(create(folder.join(format!("tfcase-{}.yml", provider.name.as_str())), &text)?);
    }
    Ok(steps)
}

/// `tests/corpus/../..` is a poor way to show where a file went.
fn without_detours(folder: &Path) -> PathBuf {
    let is_here = folder.canonicalize().is_ok_and(|real| Path::new(".").canonicalize().is_ok_and(|here| here == real));
    if is_here { PathBuf::new() } else { folder.into() }
}

fn create(path: PathBuf, text: &str) -> io::Result<Step> {
    match atomic::create(&path, text) {
        Ok(()) => Ok(Step::Wrote(path)),
        Err(_) if path.exists() => Ok(Step::Kept(path)),
        Err(error) => Err(error),
    }
}
