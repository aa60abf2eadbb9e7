title: There are no bitwise operators
config: |
  locals {
    both = true & false
  }
expect:
  - code: invalid-character
    summary: Unsupported operator
    near: both
fixed:
  main.tf: |
    locals {
      both = true && false
    }
