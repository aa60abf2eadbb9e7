//! `cargo xtask generate`: the files that are made from the corpus and from the types of a case.

use std::path::Path;

pub(crate) fn run() -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for path in tfcase::internal::stale_files(&root, true).map_err(anyhow::Error::from_boxed)? {
        println!("wrote {}", path.strip_prefix(&root)?.display());
    }
    Ok(())
}
