//! Which program a release is given for which provider, and which program is the release.

use super::archives::platform;
use super::*;
use crate::sandbox::{BINARY, Ran, VALID};

const RECORD: &str = "expected/a/b.engines.yaml";

fn requiring(sources: &[&str]) -> String {
    let line = |(index, source)| format!("      p{index} = {{ source = \"{source}\", version = \"~> 2.5\" }}\n");
    let lines: String = sources.iter().enumerate().map(line).collect();
    format!("title: t\nexpect: []\nconfig: |\n  terraform {{\n    required_providers {{\n{lines}    }}\n  }}\n")
}

/// A release that warns with what the providers under these paths print, and lacks a provider if one is not there.
fn asking(paths: &[&str]) -> String {
    let calls: String = paths.iter().map(|path| format!("../plugins/registry.terraform.io/{path}/*/* && ")).collect();
    let says = r#"printf '{"diagnostics": [{"severity": "%s", "summary": "%s"}]}'"#;
    format!("if w=$({calls}:); then {says} warning \"$(echo $w)\"; else {says} error 'Failed to install provider'; fi")
}

/// A corpus whose releases come with github 2.5.0, and whose reference lets `init` find that provider lacking.
fn with_github(sources: &[&str], paths: &[&str]) -> Sandbox {
    let sandbox = corpus(&[("cases/a/b.yaml", &requiring(sources))]);
    sandbox.write("engines.yaml", ENGINES.replace("{some: {}}", "{some: {github: 2.5.0}}"));
    script(&sandbox, "../cache/packages/terraform-provider-github/2.5.0/terraform-provider-github", "echo Packaged");
    script(&sandbox, "../cache/packages/terraform/1.2.0/terraform", &asking(paths));
    sandbox
}

fn mirror(sandbox: &Sandbox, source: &str) {
    let place = format!("m/registry.terraform.io/{source}/2.6.0/{}/terraform-provider-x", platform());
    script(sandbox, &place, "echo Mirrored");
}

#[test]
fn one_name_in_two_namespaces_is_two_providers_and_a_mirror_adds_to_the_installed() {
    let sandbox = with_github(&["integrations/github", "acme/github"], &["integrations/github/*", "acme/github/*"]);
    mirror(&sandbox, "acme/github");
    sandbox.tfcase("bless --engine terraform@1.2.0 --provider-mirror m").exits(0);
    let entry = "with github 2.5.0, acme/github 2.6.0\n  said:\n  - warning: Packaged Mirrored\n";
    assert!(sandbox.read(RECORD).ends_with(entry), "{}", sandbox.read(RECORD));
    sandbox.tfcase("matrix --engine terraform@1.2.0 --provider-mirror m").exits(0).says("1 same");
}

#[test]
fn an_installed_provider_does_not_pose_as_a_namesake() {
    let sandbox = with_github(&["acme/github"], &["acme/github/*"]);
    sandbox.tfcase("run --engine terraform@1.2.0").exits(1).says("no pinned provider");
    mirror(&sandbox, "acme/other");
    sandbox.tfcase("run --engine terraform@1.2.0 --provider-mirror m --require-engines").exits(1).says("1 failed");
    sandbox.tfcase("bless --engine terraform@1.2.0 --provider-mirror m").exits(1).says("neither the mirror");
    assert!(!sandbox.path(RECORD).exists());
}

#[test]
fn a_record_that_names_a_provider_without_its_namespace_is_still_fresh() {
    let sandbox = with_github(&["acme/widget"], &["acme/widget/*"]);
    mirror(&sandbox, "acme/widget");
    sandbox.tfcase("bless --engine terraform@1.2.0 --provider-mirror m").exits(0);
    sandbox.edit(RECORD, "acme/widget 2.6.0", "widget 2.6.0");
    sandbox.tfcase("matrix --engine terraform@1.2.0 --provider-mirror m").exits(0).says("1 same");
}

#[test]
fn a_build_of_ones_own_is_compared_with_the_record() {
    let sandbox = with_github(&["acme/widget"], &["acme/widget/2.[56].0"]);
    sandbox.write("cases/a/other.yaml", VALID);
    mirror(&sandbox, "acme/widget");
    sandbox.tfcase("bless a/b --engine terraform@1.2.0 --provider-mirror m").exits(0);
    let matrix = "matrix --engine terraform@1.2.0 --dev-provider widget=a.out";
    script(&sandbox, "a.out", "echo Mirrored");
    sandbox.tfcase(matrix).exits(0).says("1 case on 1 release: 1 same");
    script(&sandbox, "a.out", "echo Mine");
    sandbox.tfcase(matrix).exits(1).says("- warning: Mirrored").says("+ warning: Mine");
    let run = sandbox.tfcase(&matrix.replace("matrix", "run")).exits(1);
    run.says("--dev-provider=widget=a.out").omits("tfcase bless");

    sandbox.tfcase(&matrix.replace("widget", "wigdet")).exits(2).says("no chosen case uses");
    sandbox.tfcase(&matrix.replace("a.out", "engines.yaml")).exits(2).says("not a file that can be run");
    sandbox.tfcase(&matrix.replace("matrix", "bless")).exits(2).says("takes no --dev-provider");
    sandbox.tfcase("run --dev-provider widget=a.out").exits(2).says("give --engine");
}

#[test]
fn the_program_behind_a_shim_is_run() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID), (".terraform-version", "1.7.0")]);
    let logs = r#"[ "$TF_LOG" ] && echo "[INFO] CLI args: []string{\"$0\", \"version\"}" >&2"#;
    let body = format!("{logs}\nif [ $1 = version ]; then echo 'Terraform v1.7.0'; else {ACCEPTS}; fi");
    script(&sandbox, "../versions/1.7.0/terraform", &body);
    script(&sandbox, "../shims/terraform", r#"exec "$VERSIONS/$(cat .terraform-version)/terraform" "$@""#);
    let bless = || {
        let mut command = sandbox.command(BINARY);
        command.env("PATH", sandbox.path("../shims")).env("VERSIONS", sandbox.path("../versions"));
        Ran::of(command.args(["bless", "--engine", "terraform"]))
    };
    bless().exits(0);
    assert!(sandbox.read(RECORD).ends_with("terraform@1.7.0\n  said: []\n"));

    script(&sandbox, "../versions/1.7.0/terraform", "echo 'Terraform v1.7.0'");
    bless().exits(2).says("give the path of the program itself");
}
