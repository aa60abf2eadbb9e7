title: An expression goes on over a line break only inside brackets
config: |
  locals {
    both = can(1) &&
      true
  }
expect:
  - code: invalid-expression
    summary: Invalid expression
    near: both
fixed:
  main.tf: |
    locals {
      both = (can(1) &&
      true)
    }
