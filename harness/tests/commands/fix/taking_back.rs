//! A fix that brings an error goes; one that only uncovers an error stays.

use super::before_and_after;
use crate::sandbox::{Ran, Sandbox};

#[track_caller]
fn leaves_errors(marked: &str) -> Ran {
    let (before, after) = before_and_after(marked);
    let sandbox = Sandbox::with(&[("main.tf", &before)]);
    let ran = sandbox.tfcase("validate --fix --unsafe-fixes").exits(1);
    pretty_assertions::assert_eq!(sandbox.read("main.tf"), after, "{}", ran.stdout);
    ran
}

#[test]
fn only_the_fixes_that_bring_an_error_are_taken_back() {
    let marked = r#"resource "random_pet" "a" {
  length = 2
  lenght = 3
  ‹prefxi›«prefix» = "a"
}
resource "random_pet" "b" {
  prefxi = {}
  ‹lenght›«length» = 3
}
locals {
  first  = local.second
  second = local.frist
}
"#;
    leaves_errors(marked).says("Fixed 2 mistakes").says("Took back the fix at main.tf:3,").says("3 errors.");
}

#[test]
fn a_sure_fix_is_taken_back_too() {
    leaves_errors("variable \"a\" {\n  type    = \"list\"\n  default = [{}]\n}\n")
        .says("Took back the fix at main.tf:2,");
}

#[test]
fn an_error_that_was_hidden_does_not_block_a_fix() {
    let marked = r#"resource "aws_ecs_service" "api" {
  name = "api"
  network_configuration ‹= ›{
    subnets = ["a"]
    colour  = "blue"
  }
  ‹deployment_controler›«deployment_controller» {
    type = var.undeclared
  }
}
"#;
    leaves_errors(marked).says("`colour`").says("`var.undeclared`").omits("Took back");
}

#[test]
fn what_terraform_accepts_is_left_alone() {
    let text = "variable \"a\" {\n  type    = object({ name = optional(string) })\n  default = { nmae = \"a\" }\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", text), ("terraform.tfvars", "A = null\n")]);
    sandbox.tfcase("validate --fix --unsafe-fixes").exits(0).says("did you mean").says("Nothing was fixed.");
    assert_eq!([sandbox.read("main.tf"), sandbox.read("terraform.tfvars")], [text, "A = null\n"]);
}
