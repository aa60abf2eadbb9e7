title: '`lookup` gives its default for an absent key, though the map holds an unknown value'
source: https://github.com/hashicorp/terraform/issues/25700
reported:
  engine: terraform 0.12.29
  providers: {'null': 2.1.2}
  error: Invalid for_each argument
  status: fixed
stage: plan
config: |
  resource "random_pet" "leader" {}

  locals {
    groups = { red = { leader = random_pet.leader.id } }
  }

  resource "null_resource" "role" {
    for_each = lookup(local.groups, "blue", {})
  }
assert:
  - length(null_resource.role) == 0
expect: []
