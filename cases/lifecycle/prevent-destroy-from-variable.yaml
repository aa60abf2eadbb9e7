title: prevent_destroy is a literal
source: https://github.com/hashicorp/terraform/issues/10730
config: |
  variable "protect" {}

  resource "terraform_data" "node" {
    lifecycle {
      prevent_destroy = var.protect
    }
  }
expect:
  - code: not-constant
    near: var.protect
  - code: constant-required
    near: var.protect
fixed:
  main.tf: |
    variable "protect" {}

    resource "terraform_data" "node" {
      lifecycle {
        prevent_destroy = true
      }
    }
