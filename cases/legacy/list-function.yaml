title: The `list` function was removed; brackets make a list
source: https://github.com/hashicorp/terraform/issues/15903
tags: [core, unknown-list-elements]
config: |
  locals {
    blue  = "i-1"
    green = "i-2"
  }

  output "instances" {
    value = "${list(local.blue, local.green)}"
  }
expect:
  - code: function-call-failed
    near: list(
fixed:
  main.tf: |
    locals {
      blue  = "i-1"
      green = "i-2"
    }

    output "instances" {
      value = [local.blue, local.green]
    }
