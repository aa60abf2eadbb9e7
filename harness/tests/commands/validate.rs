//! `tfcase validate` on real folders.

use serde_json::json;

use crate::sandbox::Sandbox;

const WRONG: &str = "output \"a\" {\n  value = var.missing\n}\n";
const CALL: &str = "module \"m\" {\n  source = \"../common\"\n}\n";

#[test]
fn finds_a_misspelt_argument_of_a_real_provider() {
    let sandbox = Sandbox::with(&[("main.tf", "resource \"aws_vpc\" \"a\" {\n  cidr_block = \"10.0.0.0/16\"\n}\n")]);
    assert_eq!(sandbox.tfcase("validate").exits(0).stdout, "The configuration is valid.\n");
    sandbox.edit("main.tf", "cidr_block", "cidr_blokc");
    sandbox.tfcase("validate").exits(1).says("main.tf:2:3").says("cidr_block").says("1 error.");
}

#[test]
fn json_names_files_from_the_root_module() {
    let sandbox = Sandbox::with(&[("app/main.tf", CALL), ("common/main.tf", WRONG)]);
    let report = sandbox.tfcase("validate -json app -no-color").exits(1).json();
    assert_eq!(report, sandbox.tfcase("validate --json app").json());
    assert_eq!([&report["valid"], &report["error_count"]], [&json!(false), &json!(1)]);
    assert_eq!(report["diagnostics"][0]["range"]["filename"], "../common/main.tf");
}

#[test]
fn recursive_reports_a_shared_module_once() {
    let sandbox = Sandbox::with(&[
        ("a/main.tf", CALL),
        ("b/main.tf", CALL),
        ("common/main.tf", WRONG),
        ("a/.terraform/modules/x/main.tf", "wrong"),
        ("build/main.tf", "wrong"),
        (".gitignore", "build"),
    ]);
    sandbox.tfcase("validate --recursive").exits(1).says("--> common/main.tf:2").says("1 error in 3 folders.");
}

#[test]
fn what_was_not_checked_is_not_called_valid() {
    let sandbox = Sandbox::with(&[("app/main.tf", "resource \"nobody_thing\" \"a\" {}\n")]);
    sandbox.tfcase("validate app").exits(0).says("what could be checked").omits("is valid");
    sandbox.tfcase("validate").exits(0).says("Nothing was checked").says("--recursive").omits("is valid");
}

#[test]
fn a_job_that_cannot_be_done_exits_2() {
    let sandbox = Sandbox::with(&[("main.tf", ""), ("schema.json", "{")]);
    sandbox.tfcase("validate nowhere").exits(2).says("cannot read nowhere");
    sandbox.tfcase("validate main.tf").exits(2).says("name the folder");
    sandbox.tfcase("validate --schema schema.json").exits(2).says("schema.json");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_a_pipe_is_not_waited_for() {
    let sandbox = Sandbox::with(&[("main.tf", "locals { a = file(\"pipe\") }\n")]);
    crate::sandbox::Ran::of(sandbox.command("mkfifo").arg("pipe")).exits(0);
    sandbox.tfcase("validate").exits(1);
}

#[test]
#[cfg(unix)]
fn a_tilde_is_the_home_folder() {
    let sandbox =
        Sandbox::with(&[("app/main.tf", "locals {\n  key = file(\"~/key.pub\")\n}\n"), ("home/key.pub", "k")]);
    let validate = |home: &str| {
        let mut command = sandbox.command(env!("CARGO_BIN_EXE_tfcase"));
        crate::sandbox::Ran::of(command.args(["validate", "app"]).env("HOME", sandbox.path(home)))
    };
    validate("home").exits(0);
    validate("elsewhere").exits(1).says("no such file");
}
