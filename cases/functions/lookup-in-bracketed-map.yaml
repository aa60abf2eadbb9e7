title: '`lookup` takes the map itself, not a list around it'
source: https://github.com/hashicorp/terraform/issues/22340
tags: [core, dynamic-in-attribute-blocks]
config: |
  variable "actions" {
    type = map(string)
  }

  output "fallback" {
    value = lookup([var.actions], "default", "forward")
  }
expect:
  - code: invalid-function-argument
    near: lookup([var.actions]
fixed:
  main.tf: |
    variable "actions" {
      type = map(string)
    }

    output "fallback" {
      value = lookup(var.actions, "default", "forward")
    }
