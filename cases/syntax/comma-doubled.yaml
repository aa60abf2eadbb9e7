title: Two commas in a row leave an item out
config: |
  locals {
    ports = [80,, 443]
  }
expect:
  - code: invalid-expression
    summary: Invalid expression
    near: ports
fixed:
  main.tf: |
    locals {
      ports = [80, 443]
    }
