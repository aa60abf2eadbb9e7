title: A function may fail on arguments of the right type
config: |
  locals {
    subnet = cidrsubnet("10.0.0.0/24", 2, 4)
    first  = element([], 0)
  }
expect:
  - code: function-call-failed
    near: subnet =
  - code: function-call-failed
    near: first =
fixed:
  main.tf: |
    locals {
      subnet = cidrsubnet("10.0.0.0/24", 3, 4)
      first  = try(element([], 0), null)
    }
