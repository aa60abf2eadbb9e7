title: A host number beyond the whole of IPv6 is an error of `cidrhost`
source: https://github.com/opentofu/opentofu/issues/4053
reported:
  engine: opentofu 1.11.6
  error: Error in function call
  status: reproduces
config: |
  locals {
    last = 340282366920938463463374607431768211455
    next = cidrhost("::/0", local.last + 1)
  }
expect:
  - summary: Error in function call
    near: cidrhost
fixed:
  main.tf: |
    locals {
      last = 340282366920938463463374607431768211455
      next = cidrhost("::/0", local.last)
    }
