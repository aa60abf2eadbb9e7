title: A splat turns a set into a list, which `for_each` refuses even when it is empty
source: https://github.com/hashicorp/terraform/issues/33733
reported:
  engine: terraform 1.5.5
  error: Invalid for_each argument
  status: reproduces
stage: plan
config: |
  variable "hosts" {
    type    = set(string)
    default = []
  }

  resource "null_resource" "record" {
    for_each = var.hosts[*]
  }
expect:
  - summary: Invalid for_each argument
    near: for_each
fixed:
  main.tf: |
    variable "hosts" {
      type    = set(string)
      default = []
    }

    resource "null_resource" "record" {
      for_each = var.hosts
    }
