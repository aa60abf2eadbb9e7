//! `tfcase agreement`: where the built-in validator's errors are not those on record for the reference release.

use std::collections::BTreeMap;

use rayon::prelude::*;
use tfcase_validator::printable;

use super::options::{CorpusOption, SelectOptions};
use super::{Done, Exit, console};
use crate::corpus::{CaseFile, Corpus};
use crate::engine::release::{ReleaseId, Roster};
use crate::engine::{Builtin, Engine};
use crate::record::agreement::{self, Nearness};
use crate::record::{Answer, Recorded};
use crate::report::counted;
use crate::report::escape::one_line;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    select: SelectOptions,
    /// Compare with the record of this release [default: the reference in engines.yaml]
    #[arg(long = "engine", value_name = "RELEASE")]
    release: Option<ReleaseId>,
}

/// How one case compares, and the lines that show it.
type Compared = (Option<Nearness>, String);

/// It only reports: `tfcase run` is what fails a case whose verdict differs.
pub(super) fn run(args: &Args, place: &CorpusOption) -> Done {
    let (corpus, builtin) = (place.open()?, Builtin::default());
    let release = args.release.clone().unwrap_or(Roster::of(&corpus)?.reference);
    let cases = corpus.select(&args.select.selection())?;
    let all: Vec<Compared> =
        cases.par_iter().map(|file| compare(&corpus, &builtin, file, &release)).collect::<Result<_, _>>()?;

    let mut counts: BTreeMap<Option<Nearness>, usize> = BTreeMap::new();
    for (nearness, shown) in &all {
        *counts.entry(*nearness).or_default() += 1;
        console::print(&printable(shown))?;
    }
    let counts: Vec<String> =
        counts.iter().rev().map(|(nearness, count)| format!("{count} {}", label(*nearness))).collect();
    console::line(&format!("{} beside {release}: {}", counted(all.len(), "case"), counts.join(", ")))?;
    Ok(Exit::Success)
}

fn label(nearness: Option<Nearness>) -> &'static str {
    match nearness {
        Some(Nearness::Same) => "with the same errors",
        Some(Nearness::FewerErrors) => "with fewer errors",
        Some(Nearness::MoreErrors) => "with more errors",
        Some(Nearness::OtherLines) => "with other lines",
        Some(Nearness::OtherHeadlines) => "with other headlines",
        Some(Nearness::OtherVerdict) => "with another verdict",
        None => "with no verdict on record",
    }
}

fn compare(corpus: &Corpus, builtin: &Builtin, file: &CaseFile, release: &ReleaseId) -> Result<Compared, String> {
    let loaded = corpus.load(file).map_err(|error| error.to_string())?;
    let recorded = Recorded::of(corpus, &loaded).map_err(|error| error.to_string())?;
    let theirs = recorded.fresh().and_then(|record| record.results.get(release)).map(|entry| &entry.answer);
    let (Some(theirs), Some(ours)) = (theirs, Answer::of(&builtin.run(&loaded.input))) else {
        return Ok((None, String::new()));
    };
    let nearness = agreement::nearness(&ours, theirs);
    if matches!(nearness, None | Some(Nearness::Same)) {
        return Ok((nearness, String::new()));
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
        nearness,
        format!("{} {}\n{reasons}{}{}\n", file.id, label(nearness), side("builtin", &ours), side("release", theirs)),
    ))
}
