title: A validation rule may compare a number after checking it for null
source: https://github.com/cloudposse/terraform-aws-dynamic-subnets/issues/230
reported:
  engine: terraform 1.5.7
config: |
  module "network" {
    source  = "./network"
    subnets = null
  }
files:
  network/main.tf: |
    variable "subnets" {
      type = number

      validation {
        condition     = var.subnets == null || var.subnets > 0
        error_message = "There must be at least one subnet."
      }
    }
expect: []
