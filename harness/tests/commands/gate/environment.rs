//! Terraform's flags and environment variables.

use super::{UNDECLARED, call};
use crate::sandbox::{BINARY, Ran, Sandbox};

const BY_WORKSPACE: &str = "output \"nodes\" {\n  value = { prod = 3 }[terraform.workspace]\n}\n";

const BY_VARIABLE: &str = "variable \"kind\" {\n  const = true\n}\nmodule \"m\" {\n  source = \"./${var.kind}\"\n}\n";

fn with(sandbox: &Sandbox, name: &str, value: &str, arguments: &str) -> Ran {
    Ran::of(sandbox.command(BINARY).args(arguments.split_whitespace()).env(name, value))
}

#[test]
fn the_workspace_is_the_selected_one_and_in_a_search_any() {
    let sandbox = Sandbox::with(&[("main.tf", BY_WORKSPACE), ("data/environment", "prod")]);
    sandbox.tfcase("validate").exits(1);
    sandbox.tfcase("validate --recursive").exits(0);
    with(&sandbox, "TF_WORKSPACE", "prod", "validate").exits(0);
    with(&sandbox, "TF_WORKSPACE", "prod", "plan").exits(0);
    with(&sandbox, "TF_WORKSPACE", "", "validate").exits(1).says("\"default\"");
    with(&sandbox, "TF_WORKSPACE", "test", "validate --recursive").exits(1).says("\"test\"");
    with(&sandbox, "TF_DATA_DIR", "data", "validate").exits(0);
}

#[test]
fn const_variables_take_their_values_from_flags_and_the_environment() {
    let sandbox = Sandbox::with(&[
        ("main.tf", BY_VARIABLE),
        ("good/main.tf", ""),
        (".bad/main.tf", UNDECLARED),
        ("bad.tfvars", "kind = \".bad\"\n"),
    ]);
    sandbox.tfcase("validate").exits(1).says("No value for required variable");
    with(&sandbox, "TF_VAR_kind", "good", "validate").exits(0);
    with(&sandbox, "TF_VAR_kind", "good", "validate -var-file=bad.tfvars").exits(1).says("var.missing");
    sandbox.tfcase("validate -var-file bad.tfvars -var kind=good").exits(0);
    sandbox.tfcase("validate -var kind=good -var other=1").exits(1).says("no such variable");
    sandbox.write("elsewhere/main.tf", "");
    sandbox.tfcase("validate --recursive -var kind=good").exits(0);
}

#[test]
fn modules_in_the_data_folder_are_used_and_are_neither_searched_nor_fixed() {
    let list =
        r#"{"Modules": [{"Key": "m", "Source": "registry.opentofu.org/acme/net/aws", "Dir": "data/modules/m"}]}"#;
    let quoted_type = "variable \"name\" {\n  type = \"string\"\n}\n";
    let sandbox = Sandbox::with(&[
        ("main.tf", &call("acme/net/aws")),
        ("data/modules/modules.json", list),
        ("data/modules/m/main.tf", quoted_type),
        ("data/modules/m/example/main.tf", UNDECLARED),
    ]);
    sandbox.tfcase("validate").exits(0).says("1 module not installed");
    for folder in ["data", &sandbox.path("data").canonicalize().unwrap().to_string_lossy()] {
        let ran = with(&sandbox, "TF_DATA_DIR", folder, "validate --recursive --fix");
        ran.exits(1).says("Missing required argument").says("in 1 folder").omits("var.missing");
        assert_eq!(sandbox.read("data/modules/m/main.tf"), quoted_type);
    }
}

#[cfg(unix)]
#[test]
fn only_terraform_tfvars_may_be_a_dangling_link() {
    let sandbox = Sandbox::with(&[("main.tf", "")]);
    sandbox.link("terraform.tfvars", "../secret.tfvars");
    sandbox.tfcase("validate").exits(0);
    sandbox.link("more.auto.tfvars", "../secret.tfvars");
    sandbox.tfcase("validate").exits(1).says("Failed to read variables file");
}
