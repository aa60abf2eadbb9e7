//! Each case of this repository's corpus as its own test, on the built-in validator.

use std::path::Path;

fn case(path: &Path) -> datatest_stable::Result<()> {
    Ok(tfcase::check_case(path)?)
}

datatest_stable::harness! {
    { test = case, root = "../cases", pattern = r"(?i)^([^./][^/]*/)*[^./][^/]*\.ya?ml$" },
}
