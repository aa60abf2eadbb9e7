title: A quoted reference in `depends_on` still works, with a warning
source: https://github.com/hashicorp/terraform-provider-google/issues/3374
tags: [core, unknown-argument]
config: |
  resource "null_resource" "discovery" {}

  resource "null_resource" "node" {
    depends_on = ["null_resource.discovery"]
  }
expect:
  - summary: Quoted references are deprecated
    severity: warning
    near: depends_on
fixed:
  main.tf: |
    resource "null_resource" "discovery" {}

    resource "null_resource" "node" {
      depends_on = [null_resource.discovery]
    }
