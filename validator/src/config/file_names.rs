//! Which files of a folder are read. OpenTofu has an ending of its own for each of Terraform's, and prefers it.

use crate::dialect::{Dialect, Feature};

/// Terraform's ending, and OpenTofu's own.
type Endings = [(&'static str, &'static str); 2];

const MODULE: Endings = [(".tf", ".tofu"), (".tf.json", ".tofu.json")];
const TEST: Endings = [(".tftest.hcl", ".tofutest.hcl"), (".tftest.json", ".tofutest.json")];

/// Of these sorted names, those of configuration files, each with its stem.
pub(super) fn modules(names: &[String], dialect: Dialect) -> Vec<(&str, &str)> {
    read(names, MODULE, dialect)
}

/// The same for test files.
pub(super) fn tests(names: &[String], dialect: Dialect) -> Vec<(&str, &str)> {
    read(names, TEST, dialect)
}

pub(super) fn is_override(stem: &str) -> bool {
    stem == "override" || stem.ends_with("_override")
}

/// Whether it names a configuration file that only OpenTofu reads.
pub(super) fn is_opentofu(name: &str) -> bool {
    MODULE.iter().any(|(_, own)| stem(name, own).is_some())
}

/// Whether such a file stands in for none of Terraform's.
pub(super) fn need_opentofu(names: &[String]) -> bool {
    let is_alone = |name, (usual, own)| stem(name, own).is_some_and(|stem| !has(names, stem, usual));
    names.iter().any(|name| MODULE.into_iter().any(|endings| is_alone(name, endings)))
}

fn read(names: &[String], endings: Endings, dialect: Dialect) -> Vec<(&str, &str)> {
    let has_own = dialect.has(Feature::TofuFiles);
    let stem_if_read = |name, (usual, own)| match stem(name, usual) {
        Some(stem) => (!has_own || !has(names, stem, own)).then_some(stem),
        None => stem(name, own).filter(|_| has_own),
    };
    let stems = names.iter().map(|name| (name.as_str(), endings.into_iter().find_map(|it| stem_if_read(name, it))));
    stems.filter_map(|(name, stem)| Some((name, stem?))).collect()
}

fn stem<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    name.strip_suffix(ending).filter(|_| !name.starts_with('.'))
}

fn has(names: &[String], stem: &str, ending: &str) -> bool {
    names.binary_search(&format!("{stem}{ending}")).is_ok()
}
