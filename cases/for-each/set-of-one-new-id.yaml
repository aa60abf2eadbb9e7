title: A set of one new id has a known size but an unknown key, and `for_each` needs the key
source: https://github.com/hashicorp/terraform/issues/29924
reported:
  engine: terraform 0.14.8
  error: Invalid for_each argument
  status: reproduces
stage: plan
config: |
  resource "random_pet" "gateway" {}

  resource "null_resource" "monitor" {
    for_each = toset([random_pet.gateway.id])
  }
expect:
  - summary: Invalid for_each argument
    near: for_each
fixed:
  main.tf: |
    resource "random_pet" "gateway" {}

    resource "null_resource" "monitor" {
      for_each = { gateway = random_pet.gateway.id }
    }
