title: '`count.index` runs past a list that is shorter than `count`'
source: https://github.com/IBM/cp4d-deployment/issues/84
reported:
  error: Invalid index
  status: reproduces
stage: plan
config: |
  variable "racks" {
    default = ["r1"]
  }

  resource "null_resource" "server" {
    count    = 2
    triggers = { rack = var.racks[count.index] }
  }
expect:
  - summary: Invalid index
    near: var.racks[
fixed:
  main.tf: |
    variable "racks" {
      default = ["r1"]
    }

    resource "null_resource" "server" {
      count    = 2
      triggers = { rack = element(var.racks, count.index) }
    }
