title: Both results of a conditional must share a type, whichever is chosen
config: |
  locals {
    zones = true ? ["a"] : "b"
  }
expect:
  - code: inconsistent-conditional
    near: zones =
fixed:
  main.tf: |
    locals {
      zones = true ? ["a"] : ["b"]
    }
