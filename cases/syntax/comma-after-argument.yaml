title: An argument of a block takes no comma
source: https://github.com/hashicorp/terraform-provider-google/issues/3374
tags: [core, unknown-argument]
config: |
  resource "terraform_data" "web" {
    input            = "a",
    triggers_replace = "b"
  }
expect:
  - code: missing-newline
    summary: Unexpected comma after argument
    near: input
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input            = "a"
      triggers_replace = "b"
    }
