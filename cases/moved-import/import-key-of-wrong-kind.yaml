title: The keys that for_each gives an import must suit how the resource is repeated
config: |
  locals {
    ids = ["node-1", "node-2"]
  }

  resource "terraform_data" "node" {
    for_each = toset(local.ids)
  }

  import {
    for_each = local.ids
    to       = terraform_data.node[each.key]
    id       = each.value
  }
expect:
  - code: import-key-mismatch
    near: each.key
fixed:
  main.tf: |
    locals {
      ids = ["node-1", "node-2"]
    }

    resource "terraform_data" "node" {
      for_each = toset(local.ids)
    }

    import {
      for_each = local.ids
      to       = terraform_data.node[each.value]
      id       = each.value
    }
