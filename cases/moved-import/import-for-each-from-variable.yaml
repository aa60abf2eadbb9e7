title: An import's `for_each` may come from a variable
source: https://github.com/opentofu/opentofu/issues/3563
reported:
  engine: opentofu 1.11.0
  providers: {random: 3.7.2}
  error: Invalid for_each argument
config: |
  variable "ids" {
    type = map(string)
  }

  resource "random_id" "server" {
    for_each    = var.ids
    byte_length = 4
  }

  import {
    for_each = var.ids
    to       = random_id.server[each.key]
    id       = each.value
  }
expect: []
