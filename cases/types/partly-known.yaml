title: What is known of an unknown can settle a comparison
stage: plan
config: |
  locals {
    later = jsondecode(timestamp())
  }

  # Gives an unknown of each type.
  module "unknown" {
    source = "./typed"
    text   = local.later
    texts  = local.later
    row    = local.later
    pair   = local.later
  }
files:
  typed/main.tf: |
    variable "text" { type = string }
    output "text" { value = var.text }

    variable "texts" { type = list(string) }
    output "texts" { value = var.texts }

    variable "row" { type = object({ a = string, b = number }) }
    output "row" { value = var.row }

    variable "pair" { type = tuple([string, number]) }
    output "pair" { value = var.pair }
assert:
  - upper(module.unknown.text) != null
  - startswith("web-${module.unknown.text}", "web-")
  - startswith(format("arn:%s", module.unknown.text), "arn:")
  - length(module.unknown.pair) == 2
  - length(module.unknown.texts) > -1
  - length(sort([module.unknown.text, "a"])) == 2
  - keys(module.unknown.row) == ["a", "b"]
  - contains(["a", module.unknown.text], "a")
expect: []
