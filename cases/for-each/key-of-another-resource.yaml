title: '`each.key` indexes another resource only where that has the same key'
source: https://github.com/hashicorp/terraform/issues/25451
reported:
  engine: terraform 0.12.20
  providers: {aws: 2.61.0}
  error: Incorrect attribute value type
  status: reproduces
stage: plan
config: |
  resource "null_resource" "house" {
    for_each = toset(["main"])
    triggers = { name = each.key }
  }

  resource "null_resource" "room" {
    for_each = { attic = "main" }
    triggers = { house = null_resource.house[each.key].triggers.name }
  }
assert:
  - null_resource.room["attic"].triggers.house == "main"
expect:
  - summary: Invalid index
    near: house[each.key]
fixed:
  main.tf: |
    resource "null_resource" "house" {
      for_each = toset(["main"])
      triggers = { name = each.key }
    }

    resource "null_resource" "room" {
      for_each = { attic = "main" }
      triggers = { house = null_resource.house[each.value].triggers.name }
    }
