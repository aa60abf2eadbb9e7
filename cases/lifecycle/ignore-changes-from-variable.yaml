title: ignore_changes is a list written out
source: https://github.com/hashicorp/terraform/issues/32596
config: |
  variable "ignored" {}

  resource "terraform_data" "node" {
    lifecycle {
      ignore_changes = var.ignored
    }
  }
expect:
  - code: static-reference-required
    near: var.ignored
fixed:
  main.tf: |
    variable "ignored" {}

    resource "terraform_data" "node" {
      lifecycle {
        ignore_changes = [input]
      }
    }
