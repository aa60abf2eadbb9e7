//! Takes the findings that a comment silences out of a report.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Finding, Location, Report};
use crate::config::ignored_code;
use crate::diagnostic::ConfigCode;

/// The report without what comments silence and without those comments, and the findings that were silenced.
/// `identify` gives one name to all the paths of a file.
pub fn honour_ignore_comments(report: Report, identify: &dyn Fn(&str) -> String) -> (Report, Vec<Finding>) {
    let is_comment = |finding: &Finding| finding.code == ConfigCode::UnusedIgnore.into();
    if !report.findings.iter().any(is_comment) {
        return (report, Vec::new());
    }
    let (comments, findings): (Vec<_>, Vec<_>) = report.findings.into_iter().partition(is_comment);
    // From the last to the first, so that a comment can take its line from the one below it.
    let mut lines = FxHashMap::default();
    let aim = |comment: Finding| {
        let at = comment.location.as_ref()?;
        let file = identify(at.file());
        let line = match line_below(at) {
            Some(below) => lines.get(&(file.clone(), below)).copied().unwrap_or(below),
            None => at.source.line_of(at.range.start),
        };
        lines.insert((file.clone(), at.source.line_of(at.range.start)), line);
        let code = ignored_code(&at.source.text[at.bytes()])?.to_owned();
        Some(((file, line, code), comment))
    };
    let comments: Vec<_> = comments.into_iter().rev().filter_map(aim).collect();
    let aims: FxHashSet<_> = comments.iter().map(|(aim, _)| aim).collect();
    let place = |finding: &Finding| {
        let at = finding.location.as_ref()?;
        Some((identify(at.file()), at.source.line_of(at.range.start), finding.code.name().to_owned()))
    };
    let (silenced, kept): (Vec<_>, Vec<_>) =
        findings.into_iter().partition(|finding| place(finding).is_some_and(|place| aims.contains(&place)));
    let used: FxHashSet<_> = silenced.iter().filter_map(place).collect();
    // The comments in a downloaded module are not its user's to remove.
    let is_downloaded = |file: &str| file.split(['/', '\\']).any(|part| part == ".terraform");
    let unused = comments.into_iter().filter(|(aim, _)| !used.contains(aim) && !is_downloaded(&aim.0));
    (kept.into_iter().chain(unused.map(|(_, comment)| comment)).collect(), silenced)
}

/// The number of the next line, if the comment has its own lines to itself.
fn line_below(comment: &Location) -> Option<usize> {
    let (source, last) = (&comment.source, comment.source.line_of(comment.range.end));
    let before = source.text.get(comment.line_start()..comment.range.start).unwrap_or_default();
    let after = source.text.get(comment.range.end..source.line_range(last).end).unwrap_or_default();
    (before.trim().is_empty() && after.trim().is_empty()).then_some(last + 1)
}
