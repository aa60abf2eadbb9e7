//! `tfcase plan` on real folders.

use serde_json::json;

use crate::sandbox::{BINARY, Ran, Sandbox};

const NODES: &str = r#"
variable "size" {
  type    = number
  default = 1
}
resource "terraform_data" "node" {
  count = var.size
  input = "node-${count.index}"
  lifecycle {
    precondition {
      condition     = count.index < 4
      error_message = "There are four racks."
    }
  }
}
output "first" {
  value = { name = terraform_data.node[0].input, id = terraform_data.node[0].id }
}
"#;

#[test]
fn the_later_source_of_a_variable_wins() {
    let sandbox = Sandbox::with(&[("main.tf", NODES), ("four.tfvars", "size = 4")]);
    let plan = |flags: &[&str]| Ran::of(sandbox.command(BINARY).env("TF_VAR_size", "2").arg("plan").args(flags));
    plan(&[]).exits(0).says("Planned 2 instances.");
    sandbox.write("terraform.tfvars", "size = 3");
    plan(&[]).exits(0).says("Planned 3 instances.");
    plan(&["-var", "size=1", "-var-file=four.tfvars"]).exits(0).says("Planned 4 instances.");
    plan(&["--var-file", "four.tfvars", "--var", "size=1"]).exits(0).says("Planned 1 instance.");
    plan(&["--var", "szie=1"]).exits(1).says("did you mean `size`?");
    plan(&["--var", "size"]).exits(1).says("Invalid -var option");
    plan(&["--var-file", "five.tfvars"]).exits(1).says("There is no file `five.tfvars`");
}

#[test]
fn json_has_the_shape_of_terraform_show() {
    let plan = Sandbox::with(&[("main.tf", NODES)]).tfcase("plan --json").exits(0).json();
    let node = &plan["resource_changes"][0];
    assert_eq!(
        [&node["address"], &node["mode"], &node["type"]],
        ["terraform_data.node[0]", "managed", "terraform_data"]
    );
    assert_eq!((&node["index"], &node["change"]["actions"]), (&json!(0), &json!(["create"])));
    assert_eq!(node["change"]["after"], json!({"input": "node-0", "triggers_replace": null}));
    assert_eq!(node["change"]["after_unknown"], json!({"id": true, "output": true}));
    let first = &plan["output_changes"]["first"];
    assert_eq!((&first["after"], &first["after_unknown"]), (&json!({"name": "node-0"}), &json!({"id": true})));
}

#[test]
fn one_mistake_in_many_instances_is_shown_once() {
    let sandbox = Sandbox::with(&[("main.tf", NODES)]);
    let plan = sandbox.tfcase("plan --json --var size=504").exits(1).json();
    let [error] = &plan["diagnostics"].as_array().unwrap()[..] else { panic!("{plan}") };
    assert_eq!((&error["address"], &error["instances"]), (&json!("terraform_data.node[4]"), &json!(500)));
    assert_eq!(error["snippet"]["context"], r#"resource "terraform_data" "node""#);
    assert_eq!(error["snippet"]["values"], json!([{"traversal": "count.index", "statement": "is 4"}]));
}

#[test]
fn a_sensitive_value_is_never_shown() {
    let config = r#"
variable "key" {
  type      = map(number)
  sensitive = true
  validation {
    condition     = length(var.key) > 1
    error_message = "Too few."
  }
}
resource "terraform_data" "client" {
  input = var.key
}
"#;
    for (value, exit) in
        [("{ hunter2 = 1, b = 2 }", 0), ("{ hunter2 = 1 }", 1), ("{ a = \"hunter2\" }", 1), ("{ hunter2 = [] }", 1)]
    {
        let sandbox = Sandbox::with(&[("main.tf", config), ("terraform.tfvars", &format!("key = {value}"))]);
        sandbox.tfcase("plan").exits(exit).omits("hunter2");
        let diagnostics = sandbox.tfcase("plan --json").exits(exit).json()["diagnostics"].to_string();
        assert!(!diagnostics.contains("hunter2"), "{diagnostics}");
    }
}

#[test]
fn given_values_lift_the_warning() {
    let config = r#"
data "aws_availability_zones" "all" {}
resource "terraform_data" "zone" {
  for_each = toset(data.aws_availability_zones.all.names)
}
"#;
    let sandbox =
        Sandbox::with(&[("main.tf", config), ("given.yaml", "data.aws_availability_zones.all: {names: [a, b]}")]);
    sandbox.tfcase("plan").exits(0).says("not-checked").says("data.aws_availability_zones.all").says("--given");
    sandbox.tfcase("plan --given given.yaml").exits(0).says("Planned 2 instances.").omits("not-checked");
    sandbox.write("given.yaml", "data.aws_availability_zones.all: {nmaes: []}");
    sandbox.tfcase("plan --given given.yaml").exits(1).says("Did you mean `names`?");
    sandbox.write("given.yaml", "[");
    sandbox.tfcase("plan --given given.yaml").exits(2).says("given.yaml");
}

#[test]
fn expansions_inside_expansions_meet_the_limit() {
    let call = "module \"inner\" {\n  source = \"./inner\"\n  count  = 30000\n}\n";
    let sandbox =
        Sandbox::with(&[("main.tf", call), ("inner/main.tf", "resource \"terraform_data\" \"a\" { count = 30000 }")]);
    sandbox.tfcase("plan").exits(1).says("at most 50000 instances");
}
