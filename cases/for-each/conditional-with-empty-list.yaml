title: A branch that fails lends no type to the other, so an empty list stays unfit for `for_each`
source: https://github.com/hashicorp/terraform/issues/23231
reported:
  engine: terraform 0.12.9
  error: Invalid for_each argument
  status: reproduces
stage: plan
config: |
  variable "team" {
    type    = object({ members = set(string) })
    default = null
  }

  resource "null_resource" "account" {
    for_each = var.team != null ? var.team.members : []
  }
expect:
  - summary: Invalid for_each argument
    near: for_each
fixed:
  main.tf: |
    variable "team" {
      type    = object({ members = set(string) })
      default = null
    }

    resource "null_resource" "account" {
      for_each = var.team != null ? var.team.members : toset([])
    }
