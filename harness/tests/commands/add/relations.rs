//! Providers' rules about arguments that exclude or need each other.

use super::{add, report};

const FILE: &str = r#"resource "local_file" "a""#;

fn conflict(content: &str) -> String {
    let code = format!("{FILE} {{\n  filename = \"a\"\n  content = {content}\n  source = var.path\n}}");
    let detail = "\n\"content\": conflicts with source";
    report(&code, "Conflicting configuration arguments", FILE, &format!("  content = {content}"), detail)
}

#[test]
fn arguments_that_are_said_to_conflict_get_values() {
    add(&conflict("var.text"), "").is("reworded").edited("gave `source` a value").holds("conflicting-arguments");
}

#[test]
fn an_argument_that_should_be_null_is_left_so() {
    add(&conflict("var.on ? var.text : null"), "").is("unconfirmed").lacks("conflicting-arguments");
}
