title: A local cannot be reassigned in terms of itself
config: |
  locals {
    tags = merge(local.tags, { team = "core" })
  }
expect:
  - code: self-reference
    near: merge(local.tags
fixed:
  main.tf: |
    locals {
      base = { stage = "test" }
      tags = merge(local.base, { team = "core" })
    }
