//! Applies each fix that this repository's corpus calls forth, by itself, and sees its diagnostic go.

use std::path::Path;

use tfcase_validator::{Finding, Fix, Report};

use crate::corpus::Corpus;
use crate::corpus::case::Input;
use crate::engine::Builtin;

fn applied(input: &Input, fix: &Fix) -> Input {
    let mut input = input.clone();
    for edit in fix.edits.iter().rev() {
        let (path, bytes) = input.all_files().find(|(path, _)| *path == edit.location.file()).unwrap();
        let (path, mut text) = (path.to_owned(), String::from_utf8_lossy(bytes).into_owned());
        text.replace_range(edit.location.bytes(), &edit.replacement);
        input.files.insert(path, text);
    }
    input
}

/// How often a report says the same as this finding.
fn count_alike(finding: &Finding, report: &Report) -> usize {
    let is_alike =
        |other: &&Finding| (other.code, &other.detail, &other.help) == (finding.code, &finding.detail, &finding.help);
    report.findings().iter().filter(is_alike).count()
}

#[test]
fn every_fix_in_the_corpus_mends_its_mistake() {
    let corpus = Corpus::open(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()).unwrap();
    let validator = Builtin::default();
    let (mut tried, mut failed) = (0, Vec::new());
    for file in corpus.cases().unwrap() {
        let input = corpus.load(&file).map_err(|error| error.message).unwrap().input;
        let before = validator.report(&input).unwrap();
        for (finding, fix) in before.findings().iter().filter_map(|it| Some((it, it.fix.as_ref()?))) {
            let after = validator.report(&applied(&input, fix)).unwrap();
            tried += 1;
            if count_alike(finding, &after) >= count_alike(finding, &before) {
                failed.push(format!("{}: {}", file.id, finding.render(false)));
            }
        }
    }
    assert!(failed.is_empty(), "{} of {tried} fixes leave their diagnostic:\n{}", failed.len(), failed.join("\n"));
    assert!(tried >= 70, "only {tried} fixes were tried");
}
