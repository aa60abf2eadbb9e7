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
    let pins = format!("{VALID}schema: {{providers: {{tls: 3.0.0, time: 9.9.9}}}}\n");
    let engines = ENGINES.replace("{some: {}}", "{some: {null: 3.3.0}}");
    let sandbox = Sandbox::with(&[("cases/a/b.yaml", &pins), ("engines.yaml", &engines)]);
    install(&sandbox, &[]).exits(2).says("micromamba is not on PATH").says("https://");

    script(&sandbox, "bin/micromamba", MICROMAMBA);
    let ran = install(&sandbox, &["terraform@1.1.0"]).exits(0).says("[1/4] installing terraform 1.1.0");
    ran.says("3 packages newly installed").says("will be skipped");
    let program = sandbox.read("../cache/packages/terraform-provider-tls/3.0.0/terraform-provider-tls");
    assert_eq!(program, "terraform-provider-tls==3.0.0\n");
    let listed = sandbox.tfcase("engines list --json").exits(0).json();
    let installed: Vec<_> = listed.as_array().unwrap().iter().map(|release| release["installed"] == true).collect();
    assert_eq!(installed, [false, true, false]);

    install(&sandbox, &["terraform@9.9.9"]).exits(2).says("terraform==9.9.9 does not exist");
    assert_eq!(std::fs::read_dir(sandbox.path("../cache/packages")).unwrap().count(), 3);
}

#[test]
fn a_corpus_without_a_list_gets_the_one_of_this_repository() {
    let sandbox = Sandbox::with(&[("cases/a/b.yaml", VALID)]);
    let default = sandbox.tfcase("engines list --json").exits(0).json();
    sandbox.write("engines.yaml", std::fs::read("../engines.yaml").unwrap());
    let listed = sandbox.tfcase("engines list --json").exits(0).json();
    assert_eq!(listed, default, "copy engines.yaml over harness/src/corpus/default_engines.yaml");
}
