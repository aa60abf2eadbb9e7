title: A module's input is evaluated though nothing reads it, and its chosen branch must exist
source: https://github.com/hashicorp/terraform/issues/27316
reported:
  engine: terraform 0.14.2
  error: Invalid index
  status: reproduces
stage: plan
config: |
  resource "random_pet" "spare" {
    count = 0
  }

  locals {
    use_spare = true
  }

  module "sign" {
    source = "./sign"
    text   = local.use_spare ? random_pet.spare[0].id : "main"
  }
files:
  sign/main.tf: |
    variable "text" {}
expect:
  - summary: Invalid index
    near: text
fixed:
  main.tf: |
    resource "random_pet" "spare" {
      count = 0
    }

    locals {
      use_spare = true
    }

    module "sign" {
      source = "./sign"
      text   = length(random_pet.spare) > 0 ? random_pet.spare[0].id : "main"
    }
