title: A string is not a collection
config: |
  locals {
    zones = [for zone in "a,b" : upper(zone)]
  }
expect:
  - code: not-iterable
    near: zones =
fixed:
  main.tf: |
    locals {
      zones = [for zone in split(",", "a,b") : upper(zone)]
    }
