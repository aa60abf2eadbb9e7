//! Each layer of a crate imports only those before it.

use std::path::Path;

use regex::Regex;

/// After the layers come the entry modules: the files beside `lib.rs`, which no layer may import.
const VALIDATOR: &[&str] = &[
    "source",
    "diagnostic",
    "syntax",
    "file_reach",
    "value",
    "schema",
    "dialect",
    "functions",
    "eval",
    "config",
    "decode",
    "resolve",
    "walk",
    "render",
    "fix",
];
const HARNESS: &[&str] = &["corpus", "engine", "check", "author", "output", "cli"];

#[test]
fn the_validator_keeps_its_order() {
    assert_in_order("validator/src", VALIDATOR);
}

#[test]
fn the_harness_keeps_its_order() {
    assert_in_order("harness/src", HARNESS);
}

fn assert_in_order(folder: &str, layers: &[&str]) {
    let (root, mut wrong) = (crate::repository().join(folder), Vec::new());
    for layer in layers {
        assert!(root.join(layer).is_dir(), "{folder}/{layer} is gone");
    }
    for entry in ignore::Walk::new(&root) {
        let path = entry.unwrap().into_path();
        let inner = path.strip_prefix(&root).unwrap();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let found = imports_out_of_order(inner, &std::fs::read_to_string(&path).unwrap(), layers);
            wrong.extend(found.iter().map(|name| format!("{folder}/{} imports `{name}`", inner.display())));
        }
    }
    assert!(wrong.is_empty(), "the order is {}, but\n{}", layers.join(" > "), wrong.join("\n"));
}

/// The names at the crate's root that a file uses, and should not. Its tests may use any.
fn imports_out_of_order(path: &Path, text: &str, layers: &[&str]) -> Vec<String> {
    let parts: Vec<&str> = path.iter().filter_map(|part| part.to_str()).collect();
    if parts.len() == 1 || parts.iter().any(|part| ["tests", "tests.rs"].contains(part)) {
        return Vec::new();
    }
    let own = layers.iter().position(|layer| *layer == parts[0]);
    let own = own.unwrap_or_else(|| panic!("the folder `{}` has no place in the order", parts[0]));
    let code = text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim().starts_with("//"));
    let code = code.collect::<Vec<_>>().join("\n");

    // Enough `super`s reach the root too. A group, as in `crate::{a, b}`, is given as `{` and so is refused.
    let depth = parts.len() - usize::from(path.ends_with("mod.rs"));
    let from_root = Regex::new(&format!(r"\b(?:crate::|(?:super::){{{depth}}})(\w+|[{{*])")).unwrap();
    let names = from_root.captures_iter(&code).map(|found| found[1].to_owned());
    names.filter(|name| !layers[..=own].contains(&name.as_str())).collect()
}

#[test]
fn every_way_to_reach_a_later_layer_is_seen() {
    let found = |path: &str, text| imports_out_of_order(path.as_ref(), text, HARNESS);
    assert_eq!(found("engine/a.rs", "use crate::corpus::A;\nfn f() { crate::cli::main() }"), ["cli"]);
    assert_eq!(found("engine/mod.rs", "use super::check;\nuse crate::Failed;"), ["check", "Failed"]);
    assert_eq!(found("engine/a.rs", "use super::Engine;\nuse super::super::output;"), ["output"]);
    assert_eq!(found("engine/a.rs", "use crate::{check, corpus};"), ["{"]);
    assert_eq!(found("engine/a.rs", "// crate::cli\n#[cfg(test)]\nmod tests {\n    use crate::cli;\n}"), [""; 0]);
}
