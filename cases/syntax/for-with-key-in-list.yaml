title: A `for` between square brackets has no keys
config: |
  locals {
    sizes = [for name in ["a"] : name => 1]
  }
expect:
  - code: invalid-for-syntax
    summary: Invalid 'for' expression
    near: sizes
fixed:
  main.tf: |
    locals {
      sizes = { for name in ["a"] : name => 1 }
    }
