title: The instance key in a `moved` block is a constant
source: https://github.com/hashicorp/terraform/issues/31335
config: |
  variable "table" {
    default = "private"
  }

  resource "null_resource" "route" {
    for_each = toset([var.table])
  }

  moved {
    from = null_resource.private_route
    to   = null_resource.route[var.table]
  }
expect:
  - summary: Invalid expression
    near: '[var.table]'
fixed:
  main.tf: |
    variable "table" {
      default = "private"
    }

    resource "null_resource" "route" {
      for_each = toset([var.table])
    }

    moved {
      from = null_resource.private_route
      to   = null_resource.route["private"]
    }
