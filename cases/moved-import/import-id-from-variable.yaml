title: An import's `id` may be built from variables
source: https://github.com/hashicorp/terraform/issues/33228
config: |
  variable "id" {
    type = string
  }

  resource "random_id" "server" {
    byte_length = 4
  }

  import {
    to = random_id.server
    id = "prefix-,${var.id}"
  }
expect: []
