title: An error of evaluation that follows only from a near schema's shape is a warning, however far from the resource
config: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random", version = "~> 2.0" }
    }
  }

  resource "random_pet" "name" {}

  locals {
    pet   = random_pet.name
    label = local.pet.nickname
  }

  module "tags" {
    source = "./tags"
    names  = local.pet.id
  }
files:
  tags/main.tf: |
    variable "names" {
      type = list(string)
    }
expect:
  - code: nearest-schema
  - code: unsupported-attribute
    severity: warning
    near: nickname
  - code: invalid-module-input
    severity: warning
    near: names
