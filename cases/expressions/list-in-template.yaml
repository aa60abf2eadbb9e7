title: A list cannot be put in a string
config: |
  locals {
    line = "zones: ${["a", "b"]}"
  }
expect:
  - code: invalid-interpolation
    near: line =
fixed:
  main.tf: |
    locals {
      line = "zones: ${join(", ", ["a", "b"])}"
    }
