//! What to do about a reported error: the validator's help, and its fix if that is seen to work.

use std::collections::BTreeMap;

use super::wording::is_same_message;
use crate::author::edit::{Editor, TextEdit};
use crate::corpus::case::Input;
use crate::engine::{Builtin, Diagnostic, Engine};

/// The help for `target`, and a case's `fixed`: empty, unless the validator and the release accept the result.
pub(super) fn propose(
    builtin: &Builtin,
    release: Option<&dyn Engine>,
    input: &Input,
    target: &Diagnostic,
) -> (Option<String>, BTreeMap<String, Option<String>>) {
    let Ok(report) = builtin.report(input) else { return Default::default() };
    let alike = || report.findings().iter().filter(|finding| is_same_message(&finding.summary, &target.summary));
    let mut editors = BTreeMap::new();
    for edit in alike().filter_map(|finding| finding.fix.as_ref()).flat_map(|fix| &fix.edits) {
        if let Some((path, text)) = input.files.get_key_value(edit.location.file()) {
            let editor = editors.entry(path.clone()).or_insert_with(|| Editor::new(text));
            editor.make(&TextEdit::replace(edit.location.bytes(), &edit.replacement));
        }
    }
    let mut fixed: BTreeMap<_, _> = editors.into_iter().map(|(path, editor)| (path, Some(editor.finish()))).collect();
    let accepts = |engine: &dyn Engine| {
        let is_left = |diagnostic: &Diagnostic| diagnostic.is_error() || diagnostic.summary == target.summary;
        engine.run(&input.overlaid(&fixed)).diagnostics().is_some_and(|now| !now.iter().any(is_left))
    };
    let works = !fixed.is_empty() && accepts(builtin) && release.is_none_or(accepts);
    if !works {
        fixed.clear();
    }
    (alike().find_map(|finding| finding.help.clone()), fixed)
}
