title: An import's `to` is a written address, not a value of `each`
source: https://github.com/hashicorp/terraform/issues/37456
reported:
  engine: terraform 1.12.2
  error: Invalid import address
config: |
  resource "random_id" "first" {
    byte_length = 4
  }

  import {
    for_each = { AAAAAA = random_id.first }
    to       = each.value
    id       = each.key
  }
expect:
  - summary: Invalid address
    near: each.value
  - summary: Invalid import address
    near: each.value
fixed:
  main.tf: |
    resource "random_id" "first" {
      byte_length = 4
    }

    import {
      to = random_id.first
      id = "AAAAAA"
    }
