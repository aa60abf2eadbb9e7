title: A quoted path in the dotted form of 0.11 is not a reference
source: https://github.com/hashicorp/terraform/issues/23166
config: |
  resource "null_resource" "node" {
    lifecycle {
      ignore_changes = ["triggers.%"]
    }
  }
expect:
  - code: static-reference-required
    summary: Attribute name required
    near: ignore_changes
fixed:
  main.tf: |
    resource "null_resource" "node" {
      lifecycle {
        ignore_changes = [triggers]
      }
    }
