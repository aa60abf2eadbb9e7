//! What is written, and what is not.

use serde_json::json;

use crate::sandbox::Sandbox;

const QUOTED: &str = "variable \"name\" {\n  type = \"string\"\n}\n";
const BARE: &str = "variable \"name\" {\n  type = string\n}\n";
const MISSPELT: &str = "output \"a\" {\n  value = var.nmae\n}\n";

#[test]
fn a_guess_needs_asking_for() {
    let sandbox = Sandbox::with(&[("a.tf", QUOTED), ("b.tf", MISSPELT)]);
    sandbox.tfcase("validate --unsafe-fixes").exits(2).says("--fix");
    sandbox.tfcase("validate --fix").exits(1).says("Fixed 1 mistake in 1 file.").says("With --unsafe-fixes");
    assert_eq!([sandbox.read("a.tf"), sandbox.read("b.tf")], [BARE, MISSPELT]);
    sandbox.tfcase("validate --fix --unsafe-fixes").exits(0).says("The configuration is valid.");
    sandbox.tfcase("validate --fix --unsafe-fixes").exits(0).says("Nothing was fixed.");
}

#[test]
fn a_diff_changes_nothing() {
    let sandbox = Sandbox::with(&[("main.tf", &format!("# \u{1b}[2J\n{QUOTED}"))]);
    let diff = "--- a/main.tf\n+++ b/main.tf\n@@ -1,4 +1,4 @@\n # \\u{1b}[2J\n variable \"name\" {\n-  type = \"string\"\n+  type = string\n }\n";
    for flags in ["--diff", "--fix --diff"] {
        assert_eq!(sandbox.tfcase(&format!("validate {flags}")).exits(1).says("Would fix 1 mistake").stdout, diff);
    }
    let report = sandbox.tfcase("validate --diff --json").exits(1).json();
    assert_eq!([&report["fixes"]["written"], &report["fixes"]["diff"]], [&json!(false), &json!(diff)]);
    assert!(sandbox.read("main.tf").ends_with(QUOTED));
}

#[test]
fn json_gives_the_subject_the_related_places_and_the_edits() {
    let sandbox = Sandbox::with(&[("a.tf", BARE), ("b.tf", BARE), ("c.tf", MISSPELT)]);
    let report = sandbox.tfcase("validate --json").exits(1).json();
    let (twice, misspelt) = (&report["diagnostics"][0], &report["diagnostics"][1]);
    assert_eq!(twice["related"][0]["range"]["filename"], "a.tf");
    assert_eq!(misspelt["subject"], json!({"kind": "reference", "name": "var.nmae"}));
    let (start, end) = (json!({"line": 2, "column": 11, "byte": 23}), json!({"line": 2, "column": 19, "byte": 31}));
    let edit = json!({"range": {"filename": "c.tf", "start": start, "end": end}, "replacement": "var.name"});
    assert_eq!(misspelt["fix"], json!({"certainty": "guess", "edits": [edit]}));
    let report = sandbox.tfcase("validate --json --fix --unsafe-fixes").exits(1).json();
    assert_eq!([&report["error_count"], &report["fixes"]["files"]], [&json!(1), &json!(["c.tf"])]);
}

#[test]
fn every_other_byte_stays() {
    let saved = |kind: &str| {
        [b"\xef\xbb\xbf# caf\xe9\r\n# \xc3\xa9\nvariable \"a\" { type = ", kind.as_bytes(), b" }"].concat()
    };
    let sandbox = Sandbox::with(&[]);
    sandbox.write("main.tf", saved("\"string\""));
    sandbox.tfcase("validate --fix").exits(0);
    assert_eq!(std::fs::read(sandbox.path("main.tf")).unwrap(), saved("string"));
}

#[test]
fn a_json_file_gets_only_fixes_that_are_json() {
    let text = r#"{"locals": {"name": "${list(1)}"}, "output": {"a": {"valeu": "\t${local.name}"}, "b": {"value": "\"${local.nmae}"}}}"#;
    let sandbox = Sandbox::with(&[("main.tf.json", text)]);
    sandbox.tfcase("validate --fix --unsafe-fixes").exits(1).says("`list` failed").says("1 error.");
    assert_eq!(sandbox.read("main.tf.json"), text.replace("valeu", "value").replace("nmae", "name"));
}

#[test]
fn a_downloaded_module_is_never_changed() {
    let manifest =
        r#"{"Modules": [{"Key": "m", "Source": "git::https://example.com/m.git", "Dir": ".terraform/modules/m"}]}"#;
    let sandbox = Sandbox::with(&[
        ("main.tf", "module \"m\" {\n  source = \"git::https://example.com/m.git\"\n}\n"),
        (".terraform/modules/modules.json", manifest),
        (".terraform/modules/m/main.tf", QUOTED),
    ]);
    for folder in [".", ".terraform/modules/m"] {
        sandbox.tfcase(&format!("validate --fix {folder}")).exits(1).says("quoted").says("Nothing was fixed.");
    }
    assert_eq!(sandbox.read(".terraform/modules/m/main.tf"), QUOTED);
}

#[cfg(unix)]
#[test]
fn links_and_modes_stay_and_a_shared_file_is_fixed_once() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::with(&[("common/main.tf", QUOTED), ("locked/main.tf", QUOTED)]);
    sandbox.link("a/main.tf", "../common/main.tf");
    sandbox.link("b/main.tf", "../common/main.tf");
    for (path, mode) in [("common/main.tf", 0o750), ("locked/main.tf", 0o444)] {
        std::fs::set_permissions(sandbox.path(path), PermissionsExt::from_mode(mode)).unwrap();
    }
    sandbox
        .tfcase("validate --fix --recursive")
        .exits(1)
        .says("Fixed 1 mistake in 1 file.")
        .says("1 error in 4 folders.");
    assert_eq!([sandbox.read("common/main.tf"), sandbox.read("locked/main.tf")], [BARE, QUOTED]);
    assert!(sandbox.path("a/main.tf").is_symlink() && sandbox.path("b/main.tf").is_symlink());
    assert_eq!(sandbox.path("common/main.tf").metadata().unwrap().permissions().mode() & 0o777, 0o750);
    assert_eq!(std::fs::read_dir(sandbox.path("common")).unwrap().count(), 1);
}
