//! The configurations in a corpus, for chores that make inputs of their own from them.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use crate::corpus::Corpus;

type Configuration = (String, BTreeMap<String, String>);

/// Each case's id and files; with `fixed`, the fixed files too.
pub fn configurations(root: &Path) -> Result<Vec<Configuration>, Box<dyn Error + Send + Sync>> {
    let corpus = Corpus::open(root)?;
    let mut found = Vec::new();
    for file in corpus.cases()? {
        let loaded = corpus.load(&file).map_err(|error| error.message)?;
        if !loaded.case.fixed.is_empty() {
            found.push((format!("{} (fixed)", file.id), loaded.input.overlaid(&loaded.case.fixed).files));
        }
        found.push((file.id.to_string(), loaded.input.files));
    }
    Ok(found)
}
