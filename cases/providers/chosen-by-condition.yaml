title: The provider argument is never evaluated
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
