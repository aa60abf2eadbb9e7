//! The examples that `tfcase explain` embeds.

use std::collections::BTreeMap;

use tfcase::internal::{Case, Corpus, Example};

/// Each code gets its first case, preferring one with a fix and with no other mistake.
pub(crate) fn by_code(corpus: &Corpus) -> anyhow::Result<BTreeMap<String, Example>> {
    let mut cases = Vec::new();
    for file in corpus.cases()? {
        let case = corpus.load(&file)?.case;
        if case.known_gap.is_none() && case.include.is_empty() && case.schema.file.is_none() {
            cases.push((file.id, case));
        }
    }
    cases.sort_by_key(|(_, case)| (case.fixed.is_empty(), case.expect.len() > 1, case.schema.inline.is_some()));
    let mut examples = BTreeMap::new();
    for (id, case) in &cases {
        // What the page does not show is left out, so that a change to it leaves this file as it is.
        let shown = Case { tags: Vec::new(), reported: None, expect: Vec::new(), differs: None, ..case.clone() };
        for code in case.expect.iter().filter_map(|expected| expected.code.clone()) {
            examples.entry(code).or_insert_with(|| Example { id: id.clone(), case: shown.to_yaml() });
        }
    }
    Ok(examples)
}
