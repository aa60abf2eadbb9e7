//! The status of a report: what an engine says of the repaired configuration, against what the report says.

mod absence;
mod doubt;

use super::extract::{Candidate, ReportedError};
use super::repair::{Draft, IndexedFiles};
use super::similarity::{has_same_words, similarity};
use crate::corpus::case::Status;
use crate::engine::Diagnostic;

/// Why the absence of an error about a provider's settings proves nothing.
pub(super) const UNCONFIGURED: &str =
    "a provider with no settings is checked only when it is configured, which it never is";

pub(super) const NO_BACKEND: &str = "a backend is checked only when it is set up, which it never is";

/// How many diagnostics with the reported headline are searched for one that raises no doubt.
const MAX_ALIKE: usize = 10;

#[derive(Clone, Debug)]
pub(super) struct Assessment {
    pub status: Status,
    /// Why, in one sentence.
    pub reason: String,
    /// The reported error that the status is about.
    pub reported: Option<ReportedError>,
    /// The diagnostic that the case is about.
    pub target: Option<Diagnostic>,
    /// The code has a syntax error, which the reporter's cannot have had: their error comes later.
    pub is_pasted_badly: bool,
    /// The reported error does not appear, but another does.
    pub has_another_error: bool,
    /// Whether real releases could tell more.
    pub wants_replay: bool,
    /// The error is of a provider's rule on values that are written out, so a plan would say no more.
    pub is_settled: bool,
}

impl Assessment {
    fn new(
        status: Status,
        reason: impl Into<String>,
        reported: Option<&ReportedError>,
        target: Option<&Diagnostic>,
    ) -> Self {
        let (reason, reported, target) = (reason.into(), reported.cloned(), target.cloned());
        Self {
            status,
            reason,
            reported,
            target,
            is_pasted_badly: false,
            has_another_error: false,
            wants_replay: false,
            is_settled: false,
        }
    }

    /// Whether the case holds the reported error, on some release.
    pub(super) fn is_confirmed(&self) -> bool {
        matches!(self.status, Status::Reproduces | Status::Reworded | Status::Fixed)
    }

    /// Takes a diagnostic for the reported error.
    pub(super) fn confirm(&mut self, target: &Diagnostic) {
        (self.status, self.reason) = match &self.reported {
            Some(reported) if has_same_words(reported, target) => {
                (Status::Reproduces, "the reported error appears".into())
            }
            _ => (Status::Reworded, format!("the same mistake is now called \"{}\"", target.summary)),
        };
        self.target = Some(target.clone());
    }
}

/// What an engine said of a repaired configuration.
pub(super) struct Evidence<'a> {
    pub candidate: &'a Candidate,
    pub draft: &'a Draft,
    pub diagnostics: &'a [Diagnostic],
    pub is_builtin: bool,
}

pub(super) fn judge(evidence: &Evidence) -> Assessment {
    let &Evidence { candidate, draft, diagnostics, is_builtin } = evidence;
    let indexed_files = draft.indexed_files();
    let judge = Judge { candidate, draft, diagnostics, is_builtin, indexed_files: &indexed_files };
    let mut doubted = None;
    for reported in &candidate.errors {
        let mut alike: Vec<_> = diagnostics
            .iter()
            .filter_map(|diagnostic| Some((similarity(reported, diagnostic, &indexed_files)?, diagnostic)))
            .collect();
        alike.sort_by_key(|(similarity, diagnostic)| (diagnostic.severity, std::cmp::Reverse(*similarity)));
        let is_sure =
            |(similarity, it): &&(_, &Diagnostic)| it.is_error() && judge.doubt(reported, it, *similarity).is_none();
        let sure = alike.iter().take(MAX_ALIKE).find(is_sure);
        let Some(&(similarity, target)) = sure.or(alike.first()) else { continue };
        let is_weaker = !target.is_error() && !reported.is_warning;
        let doubt = if sure.is_some() { None } else { judge.doubt(reported, target, similarity) };
        let doubt = doubt.or_else(|| {
            is_weaker.then(|| match diagnostics.iter().any(is_nearest_schema) {
                true => "the error appears, but against the schema of a related provider".to_owned(),
                false => "the same mistake is found, but as a warning".to_owned(),
            })
        });
        let mut assessment = Assessment::new(Status::Unconfirmed, "", Some(reported), Some(target));
        let Some(doubt) = doubt else {
            assessment.confirm(target);
            return assessment;
        };
        doubted.get_or_insert(Assessment { reason: doubt, wants_replay: is_weaker, ..assessment });
    }
    doubted.unwrap_or_else(|| judge.without_match())
}

fn is_nearest_schema(diagnostic: &Diagnostic) -> bool {
    diagnostic.code.as_deref() == Some("nearest-schema")
}

struct Judge<'a> {
    candidate: &'a Candidate,
    draft: &'a Draft,
    diagnostics: &'a [Diagnostic],
    is_builtin: bool,
    indexed_files: &'a IndexedFiles,
}

#[test]
fn an_error_on_what_a_mock_makes_up_is_not_confirmed() {
    let code = "data \"aws_vpcs\" \"a\" {}\nlocals {\n  ids = data.aws_vpcs.a.ids\n  first = local.ids[0]\n}\n";
    let (files, errors) = ([("main.tf".into(), code.into())].into(), super::extract::errors_in("Invalid index"));
    let candidate = &Candidate { files, errors, ..Candidate::default() };
    let (summary, file, offset) = ("Invalid index".into(), Some("main.tf".into()), code.find("[0]"));
    let diagnostics = &[Diagnostic { summary, file, offset, line: Some(4), ..Diagnostic::default() }];
    let status = |draft: &Draft| judge(&Evidence { candidate, draft, diagnostics, is_builtin: false }).status;
    let mut draft = Draft::new(candidate, tfcase_validator::Product::Terraform);
    assert_eq!(status(&draft), Status::Reproduces);
    draft.note_mocks();
    assert_eq!(status(&draft), Status::Unconfirmed);
}
