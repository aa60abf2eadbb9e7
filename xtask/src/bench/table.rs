//! The tables of `cargo xtask bench`, and how their rows are run.

use std::path::Path;
use std::process::Command;

use super::timer::Cost;

/// How often each command is run at the least; the median counts.
pub(super) const OUR_RUNS: usize = 31;
pub(super) const PEER_RUNS: usize = 3;

pub(super) const COMPARISON: &str =
    "| work | time | memory | beside | times faster | times less memory |\n| --- | --- | --- | --- | --- | --- |";
pub(super) const GROWTH: &str =
    "| ten times the | 1,000 | 10,000 | times the time | times the memory |\n| --- | --- | --- | --- | --- |";

pub(super) fn ours(tfcase: &Path, folder: &Path) -> Command {
    let mut command = Command::new(tfcase);
    command.current_dir(folder);
    command
}

pub(super) fn compare(work: &str, ours: Cost, peer: &str, theirs: Cost) {
    let (faster, smaller) = (theirs.seconds / ours.seconds, theirs.megabytes / ours.megabytes);
    println!("| {work} | {} | {:.0} MB | {peer}: {theirs} | {faster:.0} | {smaller:.1} |", ours.time(), ours.megabytes);
}

pub(super) fn growth(what: &str, few: Cost, many: Cost) {
    println!("| {what} | {few} | {many} | {:.1} | {:.1} |", many.seconds / few.seconds, many.megabytes / few.megabytes);
}
