title: '`try` passes a null through, and a `for` cannot loop over it'
source: https://github.com/hashicorp/terraform/issues/37142
reported:
  engine: terraform 1.10.3
config: |
  locals {
    pools = null
    names = [for name, pool in try(local.pools, {}) : name]
  }
expect:
  - summary: Iteration over null value
    near: names =
fixed:
  main.tf: |
    locals {
      pools = null
      names = [for name, pool in coalesce(local.pools, {}) : name]
    }
