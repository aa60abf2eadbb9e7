title: The provider argument is never evaluated
source: https://github.com/hashicorp/terraform/issues/36920
config: |
  variable "spare" {}

  provider "random" {
    alias = "spare"
  }

  resource "random_pet" "name" {
    provider = var.spare ? random.spare : random
  }
expect:
  - code: invalid-provider-reference
    near: var.spare ?
fixed:
  main.tf: |
    variable "spare" {}

    provider "random" {
      alias = "spare"
    }

    resource "random_pet" "name" {
      provider = random.spare
    }
