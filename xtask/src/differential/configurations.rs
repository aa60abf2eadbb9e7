//! The configurations in a corpus, from which edits are made.

use std::collections::BTreeMap;
use std::path::Path;

use tfcase::internal::Corpus;

type Configuration = (String, BTreeMap<String, String>);

/// Each case's id and files; with `fixed`, the fixed files too.
pub(super) fn configurations(root: &Path) -> anyhow::Result<Vec<Configuration>> {
    let corpus = Corpus::open(root)?;
    let mut found = Vec::new();
    for file in corpus.cases()? {
        let loaded = corpus.load(&file)?;
        if !loaded.case.fixed.is_empty() {
            found.push((format!("{} (fixed)", file.id), loaded.input.overlaid(&loaded.case.fixed).files));
        }
        found.push((file.id.to_string(), loaded.input.files));
    }
    Ok(found)
}
