//! `tfcase validate` as the gate of a repository.

mod callers;
mod environment;
mod formats;
mod installed;
mod settings;
mod targets;
mod terragrunt;

const UNDECLARED: &str = "output \"a\" {\n  value = var.missing\n}\n";

/// Right for aws 5, and wrong for aws 6.
const OLD_ARGUMENT: &str = "resource \"aws_eip\" \"a\" {\n  vpc = true\n}\n";

/// Gives the warning `quoted-reference` on its third line.
const QUOTED: &str = "resource \"terraform_data\" \"a\" {}\nresource \"terraform_data\" \"b\" {\n  \
                      depends_on = [\"terraform_data.a\"]\n}\n";

fn call(source: &str) -> String {
    format!("module \"m\" {{\n  source = \"{source}\"\n}}\n")
}

fn requiring(provider: &str, version: &str) -> String {
    format!("terraform {{\n  required_providers {{\n    {provider} = {{ version = \"{version}\" }}\n  }}\n}}\n")
}
