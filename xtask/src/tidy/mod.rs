//! Tests of this repository's habits.

mod layers;

use std::path::PathBuf;

use tfcase::internal::Corpus;
use tfcase_validator::Code;

use crate::generate::{examples, stale_files};

fn corpus() -> Corpus {
    Corpus::open(crate::repository()).unwrap()
}

#[test]
fn no_snapshot_is_an_orphan() {
    assert_eq!(corpus().orphans().unwrap(), Vec::<PathBuf>::new(), "`tfcase bless` removes them");
}

#[test]
fn every_code_has_a_case() {
    let examples = examples::by_code(&corpus()).unwrap();
    let without: Vec<_> = Code::all().map(Code::name).filter(|code| !examples.contains_key(*code)).collect();
    assert!(without.is_empty(), "expect each by `code:` in a case: {without:?}");
}

#[test]
fn generated_files_are_current() {
    let stale: Vec<_> = stale_files(&corpus()).unwrap().into_iter().map(|(path, _)| path).collect();
    assert!(stale.is_empty(), "run `cargo xtask generate`: {stale:?}");
}
