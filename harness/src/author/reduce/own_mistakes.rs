//! Keeps a reduction from making mistakes of its own, which the diagnostic that it keeps could hide.
//!
//! An engine stops at its first errors, and one with a false error says the same once that error has been made true.

use std::collections::{BTreeSet, HashSet};

use tfcase_validator::Subject;
use tfcase_validator::internal::{Node, mask, outline};

use super::candidates::{address_of, folder};
use super::draft::Mark;
use crate::author::edit::{Editor, TextEdit};
use crate::corpus::case::{FileSet, Input};
use crate::engine::{Builtin, Diagnostic, Engine};

/// How often flagged code is taken out to see what lies behind it: syntax, then a module's own rules, then the rest.
const LAYERS: usize = 3;

/// What is wrong with a configuration before it is reduced.
pub(super) struct KnownMistakes {
    validator: Builtin,
    errors: Vec<(Option<String>, Option<Subject>)>,
    undeclared: BTreeSet<String>,
}

impl KnownMistakes {
    pub(super) fn of(input: &Input) -> Self {
        let validator = Builtin::default();
        Self { errors: errors(&validator, input), undeclared: undeclared(&input.files), validator }
    }

    /// Whether a part of that configuration has no other mistake.
    pub(super) fn cover(&self, input: &Input) -> bool {
        undeclared(&input.files).is_subset(&self.undeclared)
            && errors(&self.validator, input).iter().all(|error| self.errors.contains(error))
    }
}

/// The code and subject of each error, and of those that show once the code that it flags is gone.
fn errors(validator: &Builtin, input: &Input) -> Vec<(Option<String>, Option<Subject>)> {
    let (mut input, mut found) = (input.clone(), Vec::new());
    for layer in 0..LAYERS {
        let outcome = validator.run(&input);
        // Taking a declaration out leaves references to it.
        let counts = |error: &&Diagnostic| {
            error.is_error() && (layer == 0 || !error.code.as_ref().is_some_and(|code| code.starts_with("undeclared-")))
        };
        let errors: Vec<&Diagnostic> = outcome.diagnostics().into_iter().flatten().filter(counts).collect();
        found.extend(errors.iter().map(|error| (error.code.clone(), error.subject.clone())));
        let marks: Vec<Mark> = errors.iter().filter_map(|error| Mark::of(error, &input.files)).collect();
        if marks.is_empty() {
            break;
        }
        for (path, text) in input.files.iter_mut().filter(|(path, _)| marks.iter().any(|mark| mark.file == **path)) {
            *text = without_items(path, text, marks.iter().filter(|mark| mark.file == *path).map(|mark| mark.offset));
        }
    }
    found
}

/// A file without the innermost argument or block at each offset.
fn without_items(path: &str, text: &str, offsets: impl Iterator<Item = usize>) -> String {
    let nodes = outline(path, text).nodes;
    let mut items: Vec<&Node> = offsets.filter_map(|offset| Node::items_around(&nodes, offset).pop()).collect();
    items.sort_by_key(|item| item.range.start);
    let mut editor = Editor::new(text);
    for item in items {
        editor.make(&TextEdit::replace(item.range.clone(), ""));
    }
    editor.finish()
}

/// The addresses that are referred to in a module that does not declare them. Code with a syntax error counts too.
fn undeclared(files: &FileSet) -> BTreeSet<String> {
    let code = || files.iter().filter(|(path, _)| path.ends_with(".tf"));
    let mut declared = HashSet::new();
    for (path, text) in code() {
        for block in outline(path, text).nodes {
            let addresses =
                block.items().iter().map(|item| address_of(item, Some(&block))).chain([address_of(&block, None)]);
            declared.extend(addresses.flatten().map(|address| (folder(path), address)));
        }
    }
    let mut missing = BTreeSet::new();
    for (path, text) in code() {
        for traversal in mask(text).split(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)) {
            let length = if traversal.starts_with("data.") || traversal.starts_with("ephemeral.") { 3 } else { 2 };
            let names: Vec<&str> = traversal.split('.').take(length).collect();
            let is_reference = names.len() == length && traversal.starts_with(char::is_alphabetic);
            let address = is_reference.then(|| (folder(path), names.join(".")));
            missing.extend(address.filter(|address| !declared.contains(address)).map(|(_, address)| address));
        }
    }
    missing
}
