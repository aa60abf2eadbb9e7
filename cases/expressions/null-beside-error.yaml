title: A null operand is not reported while the other operand is wrong
config: |
  locals {
    total = [][0] + null
  }
expect:
  - code: invalid-index
    near: total =
