title: Single quotes do not make a string
config: |
  locals {
    zones = ['a', 'b']
  }
expect:
  - code: invalid-character
    summary: Invalid character
    near: zones
fixed:
  main.tf: |
    locals {
      zones = ["a", "b"]
    }
