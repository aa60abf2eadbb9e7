title: A template file sees only the names that it is given, and `var` is not one
source: https://github.com/hashicorp/terraform/issues/33023
reported:
  engine: terraform 1.4.4
  error: Invalid function argument
  status: unconfirmed
config: |
  variable "owner" {
    default = "ops"
  }

  locals {
    banner = templatefile("${path.module}/banner.tftpl", { owner = var.owner })
  }
files:
  banner.tftpl: |
    Kept by ${var.owner}.
expect:
  - summary: Invalid function argument
    near: templatefile
fixed:
  banner.tftpl: |
    Kept by ${owner}.
