//! Which release a folder is checked as.

use super::{UNDECLARED, call};
use crate::sandbox::Sandbox;

const ONLY_OPENTOFU: &str = "output \"a\" {\n  value = urldecode(\"a\")\n}\n";

/// Came with Terraform 1.7.
const REMOVED: &str = "removed {\n  from = terraform_data.old\n  lifecycle {\n    destroy = false\n  }\n}\n";

fn requiring_release(constraint: &str) -> String {
    format!("terraform {{\n  required_version = \"{constraint}\"\n}}\n")
}

#[test]
fn the_files_or_the_lock_file_choose_opentofu() {
    Sandbox::with(&[("main.tf", ONLY_OPENTOFU)]).tfcase("validate").exits(1).says("Only OpenTofu").omits("Read as");
    for sign in [
        ("more.tofu", ""),
        (".opentofu-version", "1.11.5\n"),
        (".terraform.lock.hcl", "# This file is maintained automatically by \"tofu init\".\r\n"),
        (".terraform.lock.hcl", "provider \"registry.opentofu.org/hashicorp/null\" {\n  version = \"3.3.0\"\n}\n"),
    ] {
        let sandbox = Sandbox::with(&[("main.tf", ONLY_OPENTOFU), sign]);
        sandbox.tfcase("validate").exits(0).says("Read as OpenTofu 1.11.5.");
        sandbox.tfcase("plan").exits(0);
        sandbox.tfcase("validate --target terraform").exits(1);
    }
    Sandbox::with(&[("main.tofu", UNDECLARED)]).tfcase("validate").exits(1).says("main.tofu");
    Sandbox::with(&[("main.tf", &call("./m")), ("m/main.tofu", UNDECLARED)]).tfcase("validate").exits(1);
}

#[test]
fn required_version_chooses_the_nearest_release() {
    for (constraint, release) in [("~> 1.5.0", "1.5.7"), (">= 1.15.6", "1.15.6")] {
        let sandbox = Sandbox::with(&[("main.tf", &requiring_release(constraint))]);
        sandbox.tfcase("validate").exits(0).says(&format!("Read as Terraform {release}."));
        sandbox.tfcase("validate --target terraform@1.15.5").exits(1).says("unsupported-terraform-version");
    }
    let sandbox = Sandbox::with(&[("main.tf", &(call("./m") + REMOVED)), ("m/main.tf", &requiring_release("< 1.6"))]);
    sandbox.tfcase("validate").exits(1).says("Terraform 1.7 brought");
}

#[test]
fn each_root_module_of_a_search_has_its_own_target() {
    let sandbox = Sandbox::with(&[
        ("a/main.tofu", ONLY_OPENTOFU),
        ("b/main.tf", &requiring_release("~> 1.9.0")),
        ("c/main.tf", REMOVED),
        ("d/main.tf", REMOVED),
    ]);
    let targets = &sandbox.tfcase("validate --recursive --json").exits(0).json()["coverage"]["targets"];
    assert_eq!(*targets, serde_json::json!({"opentofu@1.11.5": 1, "terraform@1.9.8": 1, "terraform@1.15.5": 2}));
}

#[test]
fn the_flag_wins_over_the_settings() {
    let sandbox = Sandbox::with(&[("app/main.tf", ONLY_OPENTOFU), (".tfcase.yaml", "target: opentofu\n")]);
    for command in ["validate app", "plan app"] {
        sandbox.tfcase(command).exits(0);
        sandbox.tfcase(&format!("{command} --target terraform@1.15")).exits(1);
    }
    sandbox.write(".tfcase.yaml", "ignore: []\ntarget: opentofu@2\n");
    sandbox.tfcase("validate app").exits(2).says(".tfcase.yaml:2: ").says("is not a target");
}

#[test]
fn a_search_leaves_a_folder_for_an_older_language_unchecked() {
    let old = requiring_release("~> 0.12.0") + "resource \"null_resource\" \"a\" {\n  count = length(list(1))\n}\n";
    let sandbox = Sandbox::with(&[("old/main.tf", &old), ("new/main.tf", "")]);
    let said = sandbox.tfcase("validate --recursive").exits(0).omits("is valid");
    said.says("Checked 0 of 1").says("1 written for a release before 1.0");
    sandbox.tfcase("validate --recursive --target terraform").exits(1);
    sandbox.tfcase("validate old").exits(1).says("unsupported-terraform-version");
    sandbox.write("new/main.tf", requiring_release(">= 1.0") + &call("../old"));
    sandbox.tfcase("validate --recursive").exits(1);
}

#[test]
fn in_a_search_a_source_may_wait_for_its_variable() {
    let module = "module \"m\" {\n  source = var.path\n}\n";
    for (file, variable) in
        [("app/main.tf", "variable \"path\" {\n  const = true\n}\n"), ("app/main.tofu", "variable \"path\" {}\n")]
    {
        let sandbox = Sandbox::with(&[(file, &format!("{variable}{module}"))]);
        sandbox.tfcase("validate app").exits(1);
        sandbox.tfcase("validate --recursive").exits(0).says("1 module not installed");
        sandbox.tfcase("validate --recursive -var path=./missing").exits(1).says("module-not-found");
    }
}

#[test]
fn a_case_is_never_given_a_target() {
    let case = "title: Pinned\nconfig: |\n  terraform { required_version = \"~> 1.5.0\" }\nfiles:\n  more.tofu: broken\n\
                expect:\n  - code: unsupported-terraform-version\n";
    Sandbox::blessed(&[("cases/pinned.yaml", case), (".tfcase.yaml", "target: terraform@1.5\n")])
        .tfcase("run")
        .exits(0);
}
