//! `tfcase agreement`: where the built-in validator's errors are not those on record for the reference release.

use std::collections::BTreeMap;

use rayon::prelude::*;
use tfcase_validator::{Target, printable};

use super::options::{CorpusOption, SelectOptions};
use super::{CommandResult, Exit, console};
use crate::check::record::agreement::{self, Agreement};
use crate::check::record::{Answer, Recorded};
use crate::corpus::case::Input;
use crate::corpus::release_id::ReleaseId;
use crate::corpus::{CaseFile, Corpus, EnginesFile};
use crate::engine::{Builtin, Engine};
use crate::output::counted;
use crate::output::escape::one_line;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    select: SelectOptions,
    /// Compare with the record of this release, in its own dialect [default: the reference in engines.yaml]
    #[arg(long = "engine", value_name = "RELEASE")]
    release: Option<ReleaseId>,
}

/// How one case compares, and the lines that show it.
type Compared = (Option<Agreement>, String);

/// It only reports: `tfcase run` is what fails a case whose verdict differs.
pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let (corpus, builtin) = (place.open()?, Builtin::default());
    let release = args.release.clone().unwrap_or(EnginesFile::of(&corpus)?.reference);
    let cases = corpus.select(&args.select.selection())?;
    let all: Vec<Compared> =
        cases.par_iter().map(|file| compare(&corpus, &builtin, file, &release)).collect::<Result<_, _>>()?;

    let mut counts: BTreeMap<Option<Agreement>, usize> = BTreeMap::new();
    for (level, shown) in &all {
        *counts.entry(*level).or_default() += 1;
        console::print(&printable(shown))?;
    }
    let counts: Vec<String> = counts.iter().rev().map(|(level, count)| format!("{count} {}", label(*level))).collect();
    console::line(&format!("{} beside {release}: {}", counted(all.len(), "case"), counts.join(", ")))?;
    Ok(Exit::Success)
}

fn label(level: Option<Agreement>) -> &'static str {
    match level {
        Some(Agreement::Same) => "with the same errors",
        Some(Agreement::FewerErrors) => "with fewer errors",
        Some(Agreement::MoreErrors) => "with more errors",
        Some(Agreement::OtherLines) => "with other lines",
        Some(Agreement::OtherHeadlines) => "with other headlines",
        Some(Agreement::OtherVerdict) => "with another verdict",
        None => "with no verdict on record",
    }
}

fn compare(corpus: &Corpus, builtin: &Builtin, file: &CaseFile, release: &ReleaseId) -> Result<Compared, String> {
    let loaded = corpus.load(file).map_err(|error| error.to_string())?;
    let recorded = Recorded::of(corpus, &loaded).map_err(|error| error.to_string())?;
    // A release whose language the validator does not speak is compared with the case's own.
    let spoken = release.target().filter(|target| loaded.input.target.is_some() || *target != Target::default());
    let input = Input { target: spoken.or(loaded.input.target), ..loaded.input.clone() };
    let theirs = recorded.fresh().and_then(|record| record.results.get(release)).map(|entry| &entry.answer);
    let (Some(theirs), Some(ours)) = (theirs, Answer::of(&builtin.run(&input))) else {
        return Ok((None, String::new()));
    };
    let level = agreement::level(&ours, theirs);
    if matches!(level, None | Some(Agreement::Same)) {
        return Ok((level, String::new()));
    }
    let reasons = [("differs", &loaded.case.differs), ("known gap", &loaded.case.known_gap)];
    let reasons = reasons
        .into_iter()
        .filter_map(|(field, reason)| Some(format!("  {field}: {}\n", one_line(reason.as_ref()?.trim()))));
    let side = |name: &str, answer: &Answer| {
        answer.to_string().lines().map(|line| format!("  {name:8}{line}\n")).collect::<String>()
    };
    let reasons: String = reasons.collect();
    Ok((
        level,
        format!("{} {}\n{reasons}{}{}\n", file.id, label(level), side("builtin", &ours), side("release", theirs)),
    ))
}
