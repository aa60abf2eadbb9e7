title: A number has one decimal point at most
config: |
  locals {
    release = 1.2.3
  }
expect:
  - code: invalid-expression
    summary: Invalid number literal
    near: release
fixed:
  main.tf: |
    locals {
      release = "1.2.3"
    }
