title: A module's map that defaults to null fails in `for_each` for the caller who leaves it out
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/11204
reported:
  error: Invalid for_each argument
  status: reproduces
stage: plan
config: |
  module "vault" {
    source = "./vault"
  }
files:
  vault/main.tf: |
    variable "grants" {
      type    = map(string)
      default = null
    }

    resource "null_resource" "grant" {
      for_each = var.grants
    }
expect:
  - summary: Invalid for_each argument
    near: for_each
fixed:
  vault/main.tf: |
    variable "grants" {
      type    = map(string)
      default = {}
    }

    resource "null_resource" "grant" {
      for_each = var.grants
    }
