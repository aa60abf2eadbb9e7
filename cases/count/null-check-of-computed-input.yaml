title: Whether a computed attribute is null is not known at plan, so it cannot switch a module's `count`
source: https://github.com/hashicorp/terraform/issues/28962
reported:
  engine: terraform 1.0.0
  error: Invalid count argument
  status: reproduces
stage: plan
config: |
  resource "random_pet" "owner" {}

  module "badge" {
    source = "./badge"
    owner  = random_pet.owner.id
  }
files:
  badge/main.tf: |
    variable "owner" {
      type = string
    }

    resource "null_resource" "unowned" {
      count = var.owner == null ? 1 : 0
    }
expect:
  - summary: Invalid count argument
    near: count
fixed:
  main.tf: |
    resource "random_pet" "owner" {}

    module "badge" {
      source = "./badge"
      owner  = "otter"
    }
