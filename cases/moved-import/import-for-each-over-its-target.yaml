title: An import's `for_each` cannot read the resource that it imports
source: https://github.com/hashicorp/terraform/issues/36672
reported:
  engine: terraform 1.11.1
config: |
  locals {
    servers = toset(["web"])
  }

  resource "random_id" "server" {
    for_each    = local.servers
    byte_length = 4
  }

  import {
    for_each = random_id.server
    to       = random_id.server[each.key]
    id       = "AAAAAA"
  }
expect:
  - summary: Invalid for_each argument
    near: for_each = random_id.server
fixed:
  main.tf: |
    locals {
      servers = toset(["web"])
    }

    resource "random_id" "server" {
      for_each    = local.servers
      byte_length = 4
    }

    import {
      for_each = local.servers
      to       = random_id.server[each.key]
      id       = "AAAAAA"
    }
