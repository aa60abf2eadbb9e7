title: A conditional needs both results
config: |
  locals {
    size = true ? 1
  }
expect:
  - code: invalid-expression
    summary: Missing false expression in conditional
    near: size
fixed:
  main.tf: |
    locals {
      size = true ? 1 : null
    }
