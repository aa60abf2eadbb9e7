//! Code that a reporter shows only when asked for it.

use std::collections::BTreeSet;

use super::Candidate;
use crate::author::import::text::items_of;

/// What a post shows, with the blocks and files that a later post of its author adds to that.
pub(in crate::author::import) fn with_answer(shown: &Candidate, answer: &Candidate) -> Option<Candidate> {
    let code = shown.files.iter().filter(|(path, _)| path.ends_with(".tf"));
    let blocks = code.flat_map(|(_, text)| items_of(text)).filter(|block| !block.is("locals"));
    let declared: BTreeSet<String> = blocks.map(|block| block.header()).collect();
    let mut joined = Candidate { is_tentative: true, ..shown.clone() };
    for (path, text) in &answer.files {
        if !path.ends_with(".tf") {
            joined.files.entry(path.clone()).or_insert_with(|| text.clone());
            continue;
        }
        for block in items_of(text).into_iter().filter(|block| !declared.contains(&block.header())) {
            joined.files.entry(path.clone()).or_default().extend(["\n", &text[block.range], "\n"]);
        }
    }
    joined.edits.push(format!("added the code of the reporter's comment {}", answer.post));
    (joined.files != shown.files && !answer.is_tentative && !shown.is_whole).then_some(joined)
}
