//! Errors in the settings of a provider or a backend, which `validate` passes over.

use super::{add, report};

const GROUP: &str = "resource \"azurerm_resource_group\" \"a\" {\n  name = \"a\"\n  location = \"b\"\n}\n";
const MISSED: &str = "Error: \"features\": required field is not set";

#[test]
fn a_provider_that_has_no_settings_is_made_to_be_validated() {
    let aliased = "provider \"azurerm\" {\n  alias = \"b\"\n  features {}\n}\n";
    for provider in ["", "provider \"azurerm\" {}\n", aliased] {
        add(&format!("```\n{provider}{GROUP}```\n{MISSED}"), "").is("reworded").edited("to null").holds("= null");
    }
    add(&format!("```\nprovider \"azurerm\" {{}}\n```\n{MISSED}"), "").is("reworded").edited("nothing uses");
    add(&format!("# Insufficient features blocks\n\n```\n{GROUP}```"), "").is("reworded");
}

#[test]
fn a_complaint_about_validate_gets_no_setting() {
    let report = format!("```\nprovider \"azurerm\" {{}}\n{GROUP}```\n$ terraform validate\n{MISSED}");
    add(&report, "").is("unconfirmed").because("no settings").lacks("= null");
}

#[test]
fn a_variable_in_a_backend_is_refused_at_plan() {
    let line = "    key = var.stage";
    let code = format!("terraform {{\n  backend \"s3\" {{\n{line}\n  }}\n}}");
    add(&report(&code, "Variables not allowed", "terraform", line, ""), "").is("reproduces").holds("stage: plan");
}

#[test]
fn the_arguments_of_a_backend_are_not_called_valid() {
    let line = "    colour = 1";
    let code = format!("terraform {{\n  backend \"s3\" {{\n{line}\n  }}\n}}");
    add(&report(&code, "Unsupported argument", "terraform", line, ""), "").is("unconfirmed").because("backend");
}

#[test]
fn no_use_is_made_up_for_a_provider_that_the_report_shows_only_with_an_alias() {
    let aliased = "provider \"azurerm\" {\n  alias = \"b\"\n  features {}\n}\n";
    add(&format!("```\n{aliased}```\n{MISSED}"), "").lacks("= null");
}

#[test]
fn a_missing_setting_is_not_called_gone_where_no_provider_is_configured() {
    let report =
        "```\nlocals {\n  a = 1\n}\n```\nError: Missing required argument\n\nThe argument \"region\" is required.";
    add(report, "").is("unconfirmed").because("no settings");
}

#[test]
fn a_variable_in_a_backend_was_refused_in_other_words_before() {
    let code = "```\nterraform {\n  backend \"s3\" {\n    key = \"${var.stage}\"\n  }\n}\n```";
    add(&format!("{code}\n`terraform.backend: configuration cannot contain interpolations`"), "").is("reworded");
}

#[test]
fn constraints_that_contradict_each_other_are_kept_or_taken_from_the_error() {
    let code =
        |version| format!("terraform {{\n  required_providers {{\n    tls = {{ version = \"{version}\" }}\n  }}\n}}\n");
    let error = |constraints| {
        format!(
            "Error: Failed to query available provider packages\n\nCould not retrieve the list of available versions for \
             provider hashicorp/tls: no available releases match the given\nconstraints {constraints}\n"
        )
    };
    let both = "~> 3.0, >= 4.1.0";
    add(&(code(both) + &error(both)), "").is("reproduces").holds(both).lacks("source");
    add(&(code("~> 3.0") + &error(both)), "").is("reproduces").holds(both);
    add(&(code(">= 9.0") + &error(">= 9.0")), "").is("unconfirmed").because("registry");
}

#[test]
fn a_missing_setting_needs_none_of_the_modules_that_use_the_provider() {
    let call = "```\nmodule \"net\" {\n  source = \"acme/net/azurerm\"\n}\n```\n";
    let error = "Error: Missing required argument\n\n  with provider[\"registry.terraform.io/hashicorp/azurerm\"],\n  \
                 on <empty> line 0:\n\nThe argument \"features\" is required, but no definition was found.";
    add(&format!("{call}{error}"), "").is("reproduces").edited("kept only the provider").lacks("module");
}
