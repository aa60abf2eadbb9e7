title: '`try` does not catch a reference to something that is not declared'
source: https://github.com/hashicorp/terraform/issues/30324
reported:
  engine: terraform 1.1.3
  error: Reference to undeclared local value
config: |
  output "builds" {
    value = try(local.builds, [])
  }
expect:
  - summary: Reference to undeclared local value
    near: try(
fixed:
  main.tf: |
    locals {
      builds = []
    }

    output "builds" {
      value = try(local.builds, [])
    }
