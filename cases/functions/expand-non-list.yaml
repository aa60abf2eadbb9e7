title: Only a list, set or tuple expands into arguments
config: |
  locals {
    most = max({ a = 1, b = 2 }...)
  }
expect:
  - code: invalid-argument-expansion
    near: most =
fixed:
  main.tf: |
    locals {
      most = max(values({ a = 1, b = 2 })...)
    }
