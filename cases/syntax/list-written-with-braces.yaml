title: Braces make an object, so bare items have no value
config: |
  locals {
    zones = { "a", "b" }
  }
expect:
  - code: missing-equals
    summary: Missing attribute value
    near: zones
fixed:
  main.tf: |
    locals {
      zones = ["a", "b"]
    }
