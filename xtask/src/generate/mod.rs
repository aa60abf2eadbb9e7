//! `cargo xtask generate`: the files that are made from the corpus and from the types of a case.

mod catalogue;
pub(crate) mod examples;

use tfcase::internal::{Corpus, json_schema, settings_schema, write_atomically};

pub(crate) fn run() -> anyhow::Result<()> {
    let corpus = Corpus::open(crate::repository())?;
    for (path, text) in stale_files(&corpus)? {
        write_atomically(&corpus.path(path), text)?;
        println!("wrote {path}");
    }
    Ok(())
}

/// Each generated file that is out of date, with the text that it should have.
pub(crate) fn stale_files(corpus: &Corpus) -> anyhow::Result<Vec<(&'static str, String)>> {
    let examples = serde_json::to_string_pretty(&examples::by_code(corpus)?)? + "\n";
    let mut files = vec![
        ("case.schema.json", json_schema()),
        ("settings.schema.json", settings_schema()),
        ("harness/src/output/explain/examples.json", examples),
        ("docs/cases.md", catalogue::page(corpus)?),
    ];
    files.retain(|(path, text)| {
        !std::fs::read_to_string(corpus.path(path)).is_ok_and(|old| old.lines().eq(text.lines()))
    });
    Ok(files)
}
