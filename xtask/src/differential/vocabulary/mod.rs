//! What random expressions are made of, and the module that they stand in.

mod literals;
mod productions;

pub(super) use literals::SORTS;
pub(super) use productions::{FORMS, FUNCTIONS};

/// Functions whose value differs by design: `console` runs the impure ones and knows the machine's folders, and gzip
/// streams may be compressed otherwise. Their errors are compared, their values not.
pub(super) const UNPREDICTABLE: &[&str] = &["abspath", "base64gzip", "bcrypt", "pathexpand", "timestamp", "uuid"];

/// No variable is given a value, so each is an unknown of its type.
const DECLARATIONS: &str = r#"
terraform {
  required_providers {
    terraform = { source = "terraform.io/builtin/terraform" }
  }
}
variable "any" {}
variable "text" { type = string }
variable "number" { type = number }
variable "flag" { type = bool }
variable "texts" { type = list(string) }
variable "numbers" { type = list(number) }
variable "anys" { type = list(any) }
variable "rows" { type = list(object({ a = string, b = number })) }
variable "pair" { type = tuple([string, number]) }
variable "names" { type = set(string) }
variable "tags" { type = map(string) }
variable "groups" { type = map(list(string)) }
variable "row" { type = object({ a = string, b = number }) }
locals {
  greeting = "Hello, $${a}!"
  bare     = "$${a}"
  loop     = "%%{ for x in a ~} $${x} %%{ endfor }"
  broken   = "$${"
}
"#;

pub(super) const FILES: &[(&str, &str)] = &[
    ("declarations.tf", DECLARATIONS),
    ("data/a.txt", "one\r\ntwo\n"),
    ("data/b.json", "{\"a\": [1, 2]}"),
    ("data/deep/c.txt", ""),
    ("data/greeting.tftpl", "Hello, ${a}!\n"),
    ("data/bare.tftpl", "${a}"),
    ("data/loop.tftpl", "%{ for k, v in a ~}\n${k}=${upper(v)}\n%{ endfor ~}\n"),
    ("data/broken.tftpl", "%{ if a }"),
];
