title: Each instance of a module expands its resources by its own values
stage: plan
config: |
  module "zone" {
    source   = "./zone"
    for_each = { a = 2, b = 0, c = 1 }
    name     = each.key
    nodes    = each.value
  }

  output "nodes" {
    value = flatten([for zone in module.zone : zone.nodes])
  }
files:
  zone/main.tf: |
    variable "name" {}
    variable "nodes" {}

    resource "null_resource" "node" {
      count    = var.nodes
      triggers = { name = "${var.name}${count.index}" }
    }

    output "nodes" {
      value = null_resource.node[*].triggers.name
    }
assert:
  - output.nodes == ["a0", "a1", "c0"]
expect: []
