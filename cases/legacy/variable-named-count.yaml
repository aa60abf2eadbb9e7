title: A variable may not be named `count`
source: https://github.com/hashicorp/terraform-provider-google/issues/3374
tags: [core, unknown-argument]
config: |
  variable "count" {
    default = 2
  }

  resource "null_resource" "node" {
    count = "${var.count}"
  }
expect:
  - summary: Invalid variable name
    near: variable "count"
fixed:
  main.tf: |
    variable "node_count" {
      default = 2
    }

    resource "null_resource" "node" {
      count = var.node_count
    }
