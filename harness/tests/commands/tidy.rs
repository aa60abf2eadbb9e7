//! The habits of this repository.

use std::path::{Path, PathBuf};

use tfcase::internal::{codes_without_a_case, orphans, stale_files};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[test]
fn no_snapshot_is_an_orphan() {
    assert_eq!(orphans(root()).unwrap(), Vec::<PathBuf>::new(), "`tfcase bless` removes them");
}

#[test]
fn every_code_has_a_case() {
    assert_eq!(codes_without_a_case(root()).unwrap(), Vec::<&str>::new(), "expect each by `code:` in a case");
}

#[test]
fn generated_files_are_current() {
    assert_eq!(stale_files(root(), false).unwrap(), Vec::<PathBuf>::new(), "run `cargo xtask generate`");
}
