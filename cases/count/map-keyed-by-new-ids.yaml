title: A map keyed by new ids has no known length, however many instances there are
source: https://github.com/hashicorp/terraform/issues/25815
reported:
  engine: terraform 0.13.0
  error: Invalid count argument
  status: reproduces
stage: plan
config: |
  resource "random_pet" "node" {
    count = 2
  }

  resource "null_resource" "join" {
    count = length({ for node in random_pet.node : node.id => true })
  }
expect:
  - summary: Invalid count argument
    near: length(
fixed:
  main.tf: |
    resource "random_pet" "node" {
      count = 2
    }

    resource "null_resource" "join" {
      count = length(random_pet.node)
    }
