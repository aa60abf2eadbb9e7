//! `tfcase engines`, with a script for micromamba.

use super::*;
use crate::sandbox::{BINARY, Ran, VALID};

/// Has every package but those of version 9.9.9, and puts the program where old providers have it.
const MICROMAMBA: &str = r#"while [ "$1" != -p ]; do shift; done
case $3 in *==9.9.9) echo "$3 does not exist" >&2; exit 1;; esac
mkdir -p "$2/bin" && echo "$3" >"$2/bin/${3%==*}_v${3#*==}_x4""#;

fn install(sandbox: &Sandbox, arguments: &[&str]) -> Ran {
    Ran::of(sandbox.command(BINARY).args(["engines", "install"]).args(arguments).env("PATH", sandbox.path("bin")))
}

#[test]
fn a_release_comes_with_its_providers_and_those_that_cases_pin() {
    let pins = format!("{VALID}schema: {{providers: {{tls: 3.0.0, time: 9.9.9, vault: 1.0.0}}}}\n");
    let engines = ENGINES.replace("{some: {}}", "{some: {null: 3.3.0}, other: {tls: 4.0.0, time: 1.0.0}}");
    let engines = engines.replace("1.0.0: some", "1.0.0: other");
    let sandbox = Sandbox::with(&[("cases/a/b.yaml", &pins), ("engines.yaml", &engines)]);
    install(&sandbox, &[]).exits(2).says("micromamba is not on PATH").says("https://");

    script(&sandbox, "bin/micromamba", MICROMAMBA);
    let ran = install(&sandbox, &["terraform@1.1.0"]).exits(0).says("[1/4] installing terraform 1.1.0");
    ran.says("3 packages newly installed").says("will be skipped").says("only a case names vault 1.0.0");
    let program = sandbox.read("../cache/packages/terraform-provider-tls/3.0.0/terraform-provider-tls");
    assert_eq!(program, "terraform-provider-tls==3.0.0\n");
    let listed = sandbox.tfcase("engines list --json").exits(0).json();
    let installed: Vec<_> = listed.as_array().unwrap().iter().map(|release| release["installed"] == true).collect();
    assert_eq!(installed, [false, true, false]);

    install(&sandbox, &["terraform@9.9.9"]).exits(2).says("terraform==9.9.9 does not exist");
    assert_eq!(std::fs::read_dir(sandbox.path("../cache/packages")).unwrap().count(), 3);
    install(&sandbox, &["vault@1.0.0"]).exits(0).says("1 provider ready");
    install(&sandbox, &["acme/vault@1.0.0"]).exits(2).says("conda-forge has no build of it");
}

#[test]
fn a_corpus_without_a_list_gets_the_one_of_this_repository() {
    let sandbox = Sandbox::with(&[("cases/a/b.yaml", VALID)]);
    let default = sandbox.tfcase("engines list --json").exits(0).json();
    sandbox.write("engines.yaml", std::fs::read("../engines.yaml").unwrap());
    let listed = sandbox.tfcase("engines list --json").exits(0).json();
    assert_eq!(listed, default, "copy engines.yaml over harness/src/corpus/default_engines.yaml");
}

#[test]
fn a_release_is_removed_with_the_providers_that_only_it_uses() {
    let sets = "{some: {null: 3.3.0, tls: 4.0.0}, old: {null: 3.3.0, tls: 3.0.0}}";
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    sandbox.write("engines.yaml", ENGINES.replace("{some: {}}", sets).replace("1.0.0: some", "1.0.0: old"));
    for (name, version) in [("null", "3.3.0"), ("tls", "3.0.0"), ("tls", "3.5.0"), ("tls", "4.0.0")] {
        provider(&sandbox, name, version);
    }
    let removed = |arguments: &str| {
        let ran = sandbox.tfcase(&format!("engines remove {arguments}")).exits(0);
        ran.stdout.lines().rev().skip(1).map(String::from).collect::<Vec<_>>()
    };
    sandbox.tfcase("engines remove terraform@1.0.0 tls@9.0.0").exits(2).says("nothing was removed");
    assert_eq!(removed("--unused --dry-run"), ["would remove tls 3.5.0"]);
    assert_eq!(removed("--unused"), ["removed tls 3.5.0"]);
    assert_eq!(removed("terraform@1.0.0"), ["removed tls 3.0.0", "removed terraform 1.0.0"]);
    assert_eq!(removed("null@3.3.0"), ["removed null 3.3.0"]);
    assert_eq!(removed("all").len(), 3);
    assert_eq!(std::fs::read_dir(sandbox.path("../cache/packages")).unwrap().count(), 0);
}
