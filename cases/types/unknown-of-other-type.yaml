title: An unknown differs from a known value that does not fit its type
stage: plan
config: |
  locals {
    later = jsondecode(timestamp())
  }

  # Gives an unknown of each type.
  module "unknown" {
    source = "./typed"
    texts  = local.later
    names  = local.later
  }
files:
  typed/main.tf: |
    variable "texts" { type = list(string) }
    output "texts" { value = var.texts }

    variable "names" { type = set(string) }
    output "names" { value = var.names }
assert:
  - module.unknown.names != toset([])
  - module.unknown.texts != ["a"]
expect: []
