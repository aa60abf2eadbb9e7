//! `tfcase schema`, and the use of what it imports.

use crate::sandbox::Sandbox;

const SCHEMA: &str = r#"{"format_version": "1.0", "provider_schemas": {"registry.terraform.io/acme/widget": {
    "resource_schemas": {"widget_box": {"block": {"attributes": {"size": {"type": "number", "required": true}}}}}}}}"#;

const CONFIG: &str = r#"
  terraform {
    required_providers {
      widget = { source = "acme/widget", version = "~> 1.0" }
    }
  }
  resource "widget_box" "a" {}
"#;

fn lock(version: &str) -> String {
    format!("provider \"registry.terraform.io/acme/widget\" {{\n  version = \"{version}\"\n  hashes = []\n}}\n")
}

#[test]
fn an_import_turns_the_warning_into_a_check_until_it_is_removed() {
    let sandbox = Sandbox::with(&[("s.json", SCHEMA), ("main.tf", CONFIG)]);
    sandbox.tfcase("validate").exits(0).says("tfcase schema import");
    sandbox.tfcase("schema import s.json").exits(0).says("imported acme/widget (version unknown)");
    sandbox.tfcase("validate").exits(1).says("Missing required argument");
    sandbox.tfcase("schema list").exits(0).says("acme/widget").says("hashicorp/aws");
    sandbox.tfcase("schema remove widget").exits(0);
    sandbox.tfcase("validate").exits(0).says("tfcase schema import");
    sandbox.tfcase("schema remove widget").exits(2);
}

#[test]
fn the_lock_file_gives_an_import_its_version_and_chooses_it() {
    let sandbox = Sandbox::with(&[("s.json", SCHEMA), ("main.tf", CONFIG), (".terraform.lock.hcl", &lock("1.2.0"))]);
    sandbox.tfcase("schema import s.json").exits(0).says("imported acme/widget 1.2.0");
    sandbox.tfcase("validate").exits(1);
    sandbox.write(".terraform.lock.hcl", lock("1.3.0"));
    sandbox.tfcase("validate").exits(0).says("acme/widget 1.2.0 in place of the locked version 1.3.0").says("`size`");
    let listed = sandbox.tfcase("schema list --json").exits(0).json();
    assert_eq!(listed[0], serde_json::json!({"source": "acme/widget", "version": "1.2.0", "origin": "imported"}));
}

#[test]
fn a_case_sees_an_import_only_by_pinning_it() {
    let pinned = format!(
        "title: t\nschema: {{providers: {{widget: 1.2.0}}}}\nconfig: |{CONFIG}expect:\n  - code: missing-required-argument\n"
    );
    let unpinned = format!("title: t\nconfig: |{CONFIG}expect:\n  - code: no-schema\n");
    let sandbox = Sandbox::with(&[("s.json", SCHEMA), ("cases/a.yaml", &pinned), ("cases/b.yaml", &unpinned)]);
    sandbox.tfcase("run a").exits(1).says("no schema of `widget` 1.2.0 is at hand");
    sandbox.tfcase("schema import s.json --provider widget@1.2.0").exits(0);
    sandbox.tfcase("bless").exits(0);
    sandbox.tfcase("run").exits(0);
}

#[test]
fn a_damaged_import_is_named_and_not_used() {
    let sandbox = Sandbox::with(&[("s.json", SCHEMA), ("main.tf", CONFIG)]);
    sandbox.tfcase("schema import s.json --provider widget@1.2.0").exits(0);
    sandbox.write("../cache/schemas/acme+widget@1.2.0.zst", "cut short");
    sandbox.tfcase("validate").exits(0).says("is damaged");
}

#[test]
fn a_refused_import_names_its_cause_and_stores_nothing() {
    let sandbox = Sandbox::with(&[("s.json", SCHEMA), ("plan.json", "{\"format_version\": \"1.2\"}")]);
    for (arguments, cause) in [
        ("missing.json", "cannot read missing.json"),
        ("plan.json", "no `provider_schemas`"),
        (".", "run `terraform init`"),
        ("s.json --provider gadget@1.0.0", "holds no `gadget`, only acme/widget"),
        ("s.json --provider widget@../1", "not a version number"),
    ] {
        sandbox.tfcase(&format!("schema import {arguments}")).exits(2).says(cause);
    }
    assert!(!sandbox.path("../cache").exists());
}

#[cfg(unix)]
#[test]
fn a_folder_is_asked_elsewhere_so_that_its_backend_is_not_touched() {
    use std::os::unix::fs::PermissionsExt;

    let program = format!("#!/bin/sh\n[ -e main.tf ] && exit 1\ngrep -q acme/widget main.tf.json && echo '{SCHEMA}'\n");
    let sandbox = Sandbox::with(&[
        ("main.tf", CONFIG),
        (".terraform.lock.hcl", &lock("1.2.0")),
        (".terraform/providers/keep", ""),
        ("fake", &program),
    ]);
    std::fs::set_permissions(sandbox.path("fake"), std::fs::Permissions::from_mode(0o755)).unwrap();
    sandbox.tfcase("schema import --program ./absent").exits(2).says("cannot find");
    sandbox.tfcase("schema import --program ./fake").exits(0).says("imported acme/widget 1.2.0");
}

#[test]
fn another_provider_version_shows_what_an_upgrade_breaks() {
    let config = r#"
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 5.0" }
        }
      }
      resource "aws_eip" "a" { vpc = true }
    "#;
    let sandbox = Sandbox::with(&[("main.tf", config)]);
    sandbox.tfcase("validate").exits(0).omits("Unsupported argument");
    sandbox.tfcase("validate --provider aws@6").exits(1).says("Unsupported argument");
    sandbox.tfcase("validate --provider aws@6.1.0").exits(0).says("6.46.0, and may not for version 6.1.0");
    sandbox.tfcase("validate --provider aws@9").exits(2).says("no schema of `aws` 9 is at hand");
    sandbox.tfcase("validate --provider aws@latest").exits(2).says("not a version number");
    sandbox.tfcase("validate --provider aws").exits(2);
}

#[test]
fn a_fix_that_rests_on_a_near_schema_is_only_a_guess() {
    let config = |version| {
        let required =
            format!("terraform {{\n  required_providers {{\n    null = {{ version = \"{version}\" }}\n  }}\n}}\n");
        required + "resource \"null_resource\" \"a\" {\n  triggers {\n    a = 1\n  }\n}\n"
    };
    for (version, certainty) in [("3.3.0", "sure"), ("3.2.0", "guess")] {
        let report = Sandbox::with(&[("main.tf", &config(version))]).tfcase("validate --json").json();
        assert_eq!(report["diagnostics"].as_array().unwrap().last().unwrap()["fix"]["certainty"], certainty);
    }
}

#[test]
fn the_binary_prints_the_notices_of_its_schemas() {
    Sandbox::with(&[]).tfcase("schema notices").exits(0).says("Mozilla Public License").says("integrations/github");
}
