title: No subnets can be cut from a range that starts at address zero
config: |
  locals {
    halves = cidrsubnets("0.0.0.0/8", 1, 1)
  }
expect:
  - code: invalid-function-argument
    near: halves =
