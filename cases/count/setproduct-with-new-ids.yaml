title: '`setproduct` of a set and new ids is a set of unknown size; of two lists it is a list'
source: https://github.com/hashicorp/terraform/issues/29884
reported:
  engine: terraform 0.14.11
  error: Invalid count argument
  status: reproduces
stage: plan
config: |
  resource "random_pet" "user" {
    count = 2
  }

  resource "null_resource" "grant" {
    count = length(setproduct(toset(["read"]), random_pet.user[*].id))
  }
expect:
  - summary: Invalid count argument
    near: setproduct
fixed:
  main.tf: |
    resource "random_pet" "user" {
      count = 2
    }

    resource "null_resource" "grant" {
      count = length(setproduct(["read"], random_pet.user[*].id))
    }
