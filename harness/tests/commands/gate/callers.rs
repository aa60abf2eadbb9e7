//! `--recursive` checks a called folder through its callers.

use super::{OLD_ARGUMENT, UNDECLARED, call, requiring};
use crate::sandbox::Sandbox;

const ALIASED: &str = r#"terraform {
  required_providers {
    random = { configuration_aliases = [random.other] }
  }
}
resource "random_pet" "a" { provider = random.other }
"#;

const BACKEND: &str = "terraform {\n  backend \"local\" {}\n}\n";

#[test]
fn a_called_folder_has_the_provider_versions_and_the_root_of_its_caller() {
    let root = requiring("aws", "~> 5.0") + &call("../child");
    let child = format!("{OLD_ARGUMENT}locals {{ a = file(\"${{path.root}}/note.txt\") }}\n");
    let sandbox = Sandbox::with(&[("root/main.tf", &root), ("root/note.txt", ""), ("child/main.tf", &child)]);
    sandbox.tfcase("validate --recursive").exits(0).says("in 2 folders");
    sandbox.tfcase("validate child").exits(1).says("2 errors");
    sandbox.write("new/main.tf", call("../child"));
    sandbox.tfcase("validate --recursive").exits(1).says("2 errors");
}

#[test]
fn a_called_folder_with_a_state_of_its_own_is_a_root_too() {
    let child = "variable \"a\" {\n  default = 1\n  sensitive = true\n}\noutput \"a\" { value = var.a }\n";
    let sandbox = Sandbox::with(&[("main.tf", &call("./child")), ("child/main.tf", child)]);
    sandbox.tfcase("validate --recursive").exits(0);
    sandbox.write("child/backend.tf", BACKEND);
    sandbox.tfcase("validate --recursive").exits(1).says("sensitive-output");
}

#[test]
fn a_module_that_nothing_calls_may_be_written_for_callers() {
    for text in [
        ALIASED,
        "output \"a\" {\n value = 1\n deprecated = \"No.\"\n}",
        "output \"a\" {\n value = 1\n ephemeral = true\n}",
    ] {
        let sandbox = Sandbox::with(&[("main.tf", text)]);
        sandbox.tfcase("validate --recursive").exits(0);
        sandbox.tfcase("validate").exits(1);
        sandbox.write("backend.tf", BACKEND);
        sandbox.tfcase("validate --recursive").exits(1);
    }
    let misspelt = ALIASED.replace("provider = random.other", "provider = random.otehr");
    Sandbox::with(&[("main.tf", &misspelt)]).tfcase("validate --recursive").exits(1).says("did you mean `other`");
}

#[test]
fn a_mistake_is_shown_once_however_its_folder_is_reached() {
    let sandbox = Sandbox::with(&[
        ("a/main.tf", &call("../../repository/common")),
        ("b/main.tf", &call("../common")),
        ("common/main.tf", UNDECLARED),
    ]);
    sandbox.tfcase("validate --recursive").exits(1).says("--> common/main.tf:2").says("1 error in 3 folders");
    // A source that climbs above the folder is a call like any other.
    sandbox.write("a/versions.tf", requiring("aws", "~> 5.0"));
    sandbox.write("b/main.tf", "");
    sandbox.write("common/main.tf", OLD_ARGUMENT);
    sandbox.tfcase("validate --recursive").exits(0);
}

#[test]
fn of_two_callers_the_one_with_the_exact_schema_is_heard() {
    let sandbox = Sandbox::with(&[
        ("a/main.tf", &(requiring("aws", "6.1.0") + &call("../common"))),
        ("b/main.tf", &call("../common")),
        ("common/main.tf", OLD_ARGUMENT),
    ]);
    let report = sandbox.tfcase("validate --recursive --json").exits(1).json();
    let placed: Vec<_> =
        report["diagnostics"].as_array().unwrap().iter().filter(|it| it["range"].is_object()).collect();
    assert!(matches!(placed[..], [only] if only["severity"] == "error"), "{report:#}");
    assert_eq!([&report["coverage"]["blocks"], &report["coverage"]["checked"]], [3, 3]);
}

#[test]
fn folders_that_only_call_each_other_are_checked() {
    let sandbox = Sandbox::with(&[("a/main.tf", &call("../b")), ("b/main.tf", &call("../a"))]);
    sandbox.tfcase("validate --recursive").exits(1).says("module-calls-itself").says("1 error");
}

#[test]
fn the_test_files_of_a_called_folder_are_checked() {
    let test = "run \"a\" {\n  command = plna\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", ""), ("tests/a.tftest.hcl", test), ("example/main.tf", &call("../"))]);
    sandbox.tfcase("validate --recursive").exits(1).says("did you mean `plan`");
    sandbox.tfcase("validate --recursive -no-tests").exits(0);
    sandbox.tfcase("validate example").exits(0);
}
