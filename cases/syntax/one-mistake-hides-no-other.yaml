title: A broken local stays declared, and mistakes beside it are still found
config: |
  locals {
    zones = ["a" "b"]
    name  = 'web'
  }

  output "all" {
    value = [local.zones, local.name, local.size]
  }
expect:
  - code: missing-comma
    summary: Missing item separator
    near: zones = 
  - code: invalid-character
    summary: Invalid character
    near: name  =
  - summary: Reference to undeclared local value
    near: local.size
fixed:
  main.tf: |
    locals {
      zones = ["a", "b"]
      name  = "web"
      size  = 1
    }

    output "all" {
      value = [local.zones, local.name, local.size]
    }
