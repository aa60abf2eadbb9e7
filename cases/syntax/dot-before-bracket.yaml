title: An index follows its collection with no dot
config: |
  locals {
    first = ["a"].[0]
  }
expect:
  - code: invalid-expression
    summary: Invalid attribute name
    near: first
fixed:
  main.tf: |
    locals {
      first = ["a"][0]
    }
