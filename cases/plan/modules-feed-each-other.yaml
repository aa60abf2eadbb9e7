title: Two modules may each use an output of the other, if no value needs itself
stage: plan
config: |
  module "left" {
    source = "./side"
    own    = "left"
    other  = module.right.own
  }

  module "right" {
    source = "./side"
    own    = "right"
    other  = module.left.own
  }
files:
  side/main.tf: |
    variable "own" {}
    variable "other" {}

    output "own" {
      value = var.own
    }

    output "pair" {
      value = "${var.own}-${var.other}"
    }
assert:
  - module.left.pair == "left-right"
  - module.right.pair == "right-left"
expect: []
