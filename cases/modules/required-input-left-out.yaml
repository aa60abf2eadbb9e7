title: A module's variable without a default must be set in the call, even if the caller has one of that name
source: https://github.com/hashicorp/terraform/issues/25115
reported:
  error: Missing required argument
  status: reproduces
config: |
  variable "tier" {
    default = "test"
  }

  module "store" {
    source = "./store"
  }
files:
  store/main.tf: |
    variable "tier" {}
expect:
  - summary: Missing required argument
    near: module "store"
fixed:
  main.tf: |
    variable "tier" {
      default = "test"
    }

    module "store" {
      source = "./store"
      tier   = var.tier
    }
