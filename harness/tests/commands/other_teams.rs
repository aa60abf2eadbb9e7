//! What a module or provider team does in its own repository.

use crate::sandbox::{BINARY, Ran, Sandbox, VALID, WRONG};

const MODULE: &str = r#"variable "size" {
  type = number
  validation {
    condition     = var.size > 0
    error_message = "The size must be positive."
  }
}
"#;

const GUARD: &str = r#"title: The size must be positive
include: {module: ..}
config: |
  module "m" {
    source = "./module"
    size   = 0
  }
expect:
  - summary: Invalid value for variable
    message: must be positive
"#;

#[test]
fn init_writes_a_corpus_that_passes_and_overwrites_nothing() {
    let sandbox = Sandbox::with(&[]);
    sandbox.tfcase("init").exits(0).says("wrote .github/workflows/tfcase.yml");
    sandbox.tfcase("run").exits(0).says("1 passed");
    sandbox.write(".github/workflows/tfcase.yml", "mine");
    sandbox.tfcase("init").exits(0).omits("wrote");
    assert_eq!(sandbox.read(".github/workflows/tfcase.yml"), "mine");
}

#[test]
fn init_in_a_folder_puts_the_workflow_at_the_top() {
    let sandbox = Sandbox::with(&[]);
    sandbox.tfcase("init tests/corpus").exits(0).says("tfcase run --corpus tests/corpus");
    assert!(sandbox.read(".github/workflows/tfcase.yml").contains("CORPUS: \"tests/corpus\""));
    assert!(
        sandbox
            .read("tests/corpus/cases/example/unknown-environment.yaml")
            .lines()
            .any(|line| line.ends_with("module: ../.."))
    );
}

#[test]
fn the_workflow_installs_a_pinned_version_and_needs_no_setting() {
    let sandbox = Sandbox::with(&[]);
    sandbox.tfcase("init --git https://example.com/tfcase").exits(0).omits("set TFCASE_GIT");
    let text = sandbox.read(".github/workflows/tfcase.yml");
    let variables = &serde_yaml::from_str::<serde_json::Value>(&text).unwrap()["jobs"]["cases"]["env"];
    assert_eq!(variables["TFCASE_GIT"], "https://example.com/tfcase");
    assert_eq!(variables["TFCASE_REV"], concat!("v", env!("CARGO_PKG_VERSION")));
    // A pull request from a fork gets neither.
    assert!(!text.contains("vars.") && !text.contains("secrets."), "{text}");
}

#[test]
fn init_writes_a_workflow_for_a_build_of_a_provider() {
    let sandbox = Sandbox::with(&[]);
    sandbox.tfcase("init --dev-provider widget=/bin/widget").exits(2).says("from the top of the repository");
    sandbox.tfcase("init --dev-provider widget").exits(2).says("NAME=PATH");
    sandbox.tfcase("init --rev abc123 --dev-provider widget=bin/\"${{x}}").exits(0);
    let text = sandbox.read(".github/workflows/tfcase-widget.yml");
    let variables = &serde_yaml::from_str::<serde_json::Value>(&text).unwrap()["jobs"]["cases"]["env"];
    let values = ["PROVIDER", "PROVIDER_FILE", "TFCASE_REV"].map(|name| &variables[name]);
    assert_eq!(values, ["widget", "bin/\"${{ '${{' }}x}}", "abc123"]);
    assert!(text.contains("--dev-provider \"$PROVIDER=$PROVIDER_FILE\""), "{text}");
}

#[test]
fn a_case_guards_the_module_around_it() {
    let sandbox = Sandbox::with(&[("variables.tf", MODULE), ("t/cases/a.yaml", GUARD)]);
    sandbox.tfcase("bless --corpus t").exits(0);
    sandbox.write("variables.tf", format!("{}{MODULE}", "# A comment\n".repeat(100)).replace('\n', "\r\n"));
    sandbox.tfcase("run --corpus t").exits(0);
    sandbox.edit("variables.tf", "be positive", "exceed zero");
    sandbox.tfcase("run --corpus t").exits(1).says("`message` does not match");
    sandbox.edit("variables.tf", "> 0", ">= 0");
    sandbox.tfcase("run --corpus t").exits(1).says("t/cases/a.yaml:9: this was expected, but did not appear");
}

#[test]
fn a_team_brings_its_own_provider_schema() {
    let schema = r#"{"format_version": "1.0", "provider_schemas": {"example.com/team/widget": {"resource_schemas":
        {"widget_box": {"block": {"attributes": {"size": {"type": "number", "required": true}}}}}}}}"#;
    let config = r#"
  terraform {
    required_providers {
      widget = { source = "example.com/team/widget" }
    }
  }
  resource "widget_box" "a" {}
"#;
    let case =
        format!("title: t\nschema: {{file: s.json}}\nconfig: |{config}expect: [summary: Missing required argument]");
    let sandbox = Sandbox::blessed(&[("s.json", schema), ("cases/a.yaml", &case), ("main.tf", config)]);
    sandbox.tfcase("validate --schema s.json").exits(1).says("Missing required argument");
    sandbox.edit("s.json", "required", "optional");
    sandbox.tfcase("run").exits(1).says("did not appear");
}

#[test]
fn the_rust_api_passes_and_fails_as_the_command_does() {
    let sandbox = Sandbox::blessed(&[("cases/a/b.yaml", WRONG), ("cases/c.yml", VALID)]);
    tfcase::check_corpus(sandbox.path("")).unwrap();
    sandbox.edit("cases/a/b.yaml", "near: var.missing", "line: 1");
    tfcase::check_case(sandbox.path("cases/c.yml")).unwrap();
    for failed in [tfcase::check_corpus(sandbox.path("")), tfcase::check_case(sandbox.path("cases/a/b.yaml"))] {
        assert!(failed.unwrap_err().to_string().contains("b.yaml:7: this was expected, but `line` does not match"));
    }
    assert!(tfcase::check_corpus(sandbox.path("cases")).is_err());
}

/// The variable belongs to a whole process, so this test runs itself again as the team's test.
#[test]
fn a_variable_blesses_from_a_test_but_not_in_ci() {
    if let Some(root) = std::env::var_os("CORPUS_UNDER_TEST") {
        return tfcase::check_corpus(root).unwrap();
    }
    let sandbox = Sandbox::with(&[("cases/a.yaml", WRONG)]);
    let test = |bless, ci| {
        let mut command = sandbox.command(std::env::current_exe().unwrap());
        command.arg("a_variable_blesses_from_a_test").env("CORPUS_UNDER_TEST", ".");
        Ran::of(command.env("TFCASE_BLESS", bless).env("CI", ci))
    };
    test("", "").exits(101).says("TFCASE_BLESS=1");
    test("1", "true").exits(101).says("refused while CI is set");
    assert!(!sandbox.path("expected").exists());
    test("1", "").exits(0);
    sandbox.tfcase("run").exits(0);
}

#[test]
fn explain_needs_no_corpus() {
    let sandbox = Sandbox::with(&[]);
    let ran = sandbox.tfcase("explain dynamic-meta-block").exits(0);
    ran.says("Wrong (the case ").says("error[dynamic-meta-block]").says("Corrected:");
    sandbox.tfcase("explain dynamic-meta-blok").exits(2).says("did you mean `dynamic-meta-block`?");
    sandbox.tfcase("explain").exits(0).says("no-schema");
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Ran::of(Sandbox::with(&[]).command(BINARY).args(["completions", shell])).exits(0).says("bless").says("shard");
    }
}
