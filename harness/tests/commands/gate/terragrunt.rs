//! Folders that Terragrunt adds files to.

use super::{OLD_ARGUMENT, UNDECLARED};
use crate::sandbox::Sandbox;

fn generating(contents: &str) -> String {
    format!("generate \"a\" {{\n  path = \"a.tf\"\n  contents = <<EOF\n{contents}\nEOF\n}}\n")
}

#[test]
fn names_may_come_from_generated_files_and_other_mistakes_stay() {
    let aliased = "resource \"random_pet\" \"a\" {\n  provider = random.other\n  length = local.size\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", UNDECLARED), ("pet.tf", aliased), ("terragrunt.hcl", "inputs = {}\n")]);
    sandbox.tfcase("validate").exits(1).says("3 errors").omits("terragrunt.hcl");
    sandbox.write("terragrunt.hcl", generating("locals {}"));
    for command in ["validate", "validate --recursive"] {
        sandbox.tfcase(command).exits(0).says("terragrunt.hcl was not read").omits("is valid");
    }
    sandbox.edit("pet.tf", "length", "lenght");
    sandbox.tfcase("validate --recursive").exits(1).says("did you mean `length`");
}

#[test]
fn generated_requirements_leave_the_provider_version_open() {
    let sandbox = Sandbox::with(&[("main.tf", OLD_ARGUMENT), ("terragrunt.hcl", &generating("provider \"aws\" {}"))]);
    sandbox.tfcase("validate").exits(1);
    sandbox.write("terragrunt.hcl", generating("terraform {\n  required_providers {}\n}"));
    sandbox.tfcase("validate").exits(0).says("may not for the version that Terragrunt's files require");
}

#[test]
fn a_unit_s_source_gets_what_its_includes_generate() {
    let include = |path: &str| format!("include \"root\" {{\n  path = {path}\n}}\n");
    for (source, path) in [
        ("\"../../../modules//app\"", "find_in_parent_folders(\"root.hcl\")"),
        ("\"${get_repo_root()}/modules/app\"", "\"${get_terragrunt_dir()}/../../root.hcl\""),
        ("\"git::https://example.com/acme/infra.git//modules/app?ref=${local.tag}\"", "\"../../root.hcl\""),
        ("local.is_live ? \"tfr:///acme/app/aws\" : local.here", "local.unknown"),
    ] {
        let unit = format!("locals {{ here = \"../../../modules/app\" }}\nterraform {{\n  source = {source}\n}}\n");
        let sandbox = Sandbox::with(&[
            ("live/root.hcl", &generating("variable \"missing\" {}")),
            ("live/prod/app/terragrunt.hcl", &(unit + &include(path))),
            ("modules/app/main.tf", UNDECLARED),
            ("modules/other/main.tf", UNDECLARED),
        ]);
        sandbox.tfcase("validate --recursive").exits(1).says("modules/other/main.tf").says("1 error");
    }
}

#[test]
fn an_include_that_generates_nothing_excuses_nothing() {
    let unit = "include {\n  path = find_in_parent_folders()\n}\n";
    let sandbox = Sandbox::with(&[("terragrunt.hcl", ""), ("app/terragrunt.hcl", unit), ("app/main.tf", UNDECLARED)]);
    sandbox.tfcase("validate --recursive").exits(1);
    sandbox.write("terragrunt.hcl", generating(""));
    sandbox.tfcase("validate app").exits(0);
}
