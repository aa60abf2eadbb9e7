title: A null operand is not reported while the other operand is wrong
config: |
  locals {
    total = ["a"][1] + null
  }
expect:
  - code: invalid-index
    near: total =
