//! `tfcase validate --fix` and `--diff`: mends a real folder, or shows how it would.

use std::cell::OnceCell;
use std::error::Error;

use serde_json::{Value, json};
use tfcase_validator::internal::{Fixed, Fixer, MAX_VALIDATIONS};
use tfcase_validator::{Certainty, Files, Finding, Report};

use crate::corpus::disk::DiskFiles;
use crate::output::{counted, unified_diff};

#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("fixing").multiple(true))]
pub(super) struct Args {
    /// Apply the sure fixes, and report what is left
    #[arg(long, group = "fixing")]
    pub fix: bool,
    /// With --fix or --diff, also the guesses, such as "did you mean"
    #[arg(long, requires = "fixing")]
    unsafe_fixes: bool,
    /// Show the fixes as a diff, and change no file
    #[arg(long, group = "fixing")]
    pub diff: bool,
}

/// What fixing came to, and what more it could do.
pub(super) struct Fixing<'a> {
    args: &'a Args,
    fixed: Fixed,
    /// How many of the findings that are left have a guess that was not tried.
    guesses: usize,
}

impl<'a> Fixing<'a> {
    /// Works the fixes out in memory, and then writes them unless only a diff is wanted.
    pub(super) fn run(
        args: &'a Args,
        files: &DiskFiles,
        writable: &(dyn Fn(&str) -> Option<String> + Sync),
        validate: &dyn Fn(&dyn Files) -> Result<Report, String>,
    ) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let crash = OnceCell::new();
        let fixer = Fixer {
            files,
            certainty: if args.unsafe_fixes { Certainty::Guess } else { Certainty::Sure },
            identify: writable,
            validate: &|files| validate(files).map_err(|message| crash.set(message)).unwrap_or_default(),
        };
        let fixed = fixer.run();
        if let Some(message) = crash.get() {
            return Err(message.as_str().into());
        }
        if !args.diff {
            files.rewrite(&fixed.changes)?;
        }
        let guesser = Fixer { certainty: Certainty::Guess, ..fixer };
        let is_untried = |finding: &&Finding| guesser.would_try(finding) && !fixer.would_try(finding);
        Ok(Self { args, guesses: fixed.report.findings().iter().filter(is_untried).count(), fixed })
    }

    pub(super) fn diff(&self) -> String {
        self.fixed.changes.values().map(|change| unified_diff(&change.path, &change.before, &change.after)).collect()
    }

    /// The `fixes` field of the JSON report.
    pub(super) fn json(&self) -> Value {
        let files: Vec<&str> = self.fixed.changes.values().map(|change| change.path.as_str()).collect();
        json!({
            "written": !self.args.diff,
            "count": self.fixed.applied,
            "taken_back": self.fixed.taken_back.len(),
            "unfinished": self.fixed.unfinished,
            "files": files,
            "diff": self.diff(),
        })
    }

    /// A line for each thing that was done or left undone.
    pub(super) fn summary(&self) -> Vec<String> {
        let Fixed { applied, changes, taken_back, unfinished, .. } = &self.fixed;
        let (mistakes, files) = (counted(*applied, "mistake"), counted(changes.len(), "file"));
        let mut lines = vec![match (changes.is_empty(), self.args.diff) {
            (true, true) => "Nothing would be fixed.".into(),
            (true, false) => "Nothing was fixed.".into(),
            (false, true) => format!("Would fix {mistakes} in {files}."),
            (false, false) => format!("Fixed {mistakes} in {files}."),
        }];
        for at in taken_back.iter().filter_map(|finding| finding.location.as_ref()) {
            lines.push(format!("Took back the fix at {}:{}, which brings a new error.", at.file(), at.start().line));
        }
        if self.guesses > 0 {
            lines.push(format!("With --unsafe-fixes, a guess is tried for {}.", counted(self.guesses, "error")));
        }
        if *unfinished {
            lines.push(format!("Stopped at the limit of {MAX_VALIDATIONS} validations, with fixes left to try."));
        }
        lines
    }
}
