title: A conversion keeps the mark of an unknown, where try, an index and a minus lose it
stage: plan
config: |
  locals {
    later = jsondecode(timestamp())
  }

  # Gives an unknown of each type.
  module "unknown" {
    source = "./typed"
    text   = local.later
    number = local.later
    tags   = local.later
  }

  # A plan refuses an output whose value is still sensitive.
  output "tried" { value = try(sensitive(module.unknown.text)) }
  output "indexed" { value = module.unknown.tags[sensitive(module.unknown.text)] }
  output "keyed" { value = { (sensitive(module.unknown.text)) = 1 } }
  output "negated" { value = -sensitive(module.unknown.number) }
files:
  typed/main.tf: |
    variable "text" { type = string }
    output "text" { value = var.text }

    variable "number" { type = number }
    output "number" { value = var.number }

    variable "tags" { type = map(string) }
    output "tags" { value = var.tags }
assert:
  - issensitive(tostring(sensitive(module.unknown.text)))
expect: []
