title: A known map must have the key that follows a dot
config: |
  locals {
    size = tomap({ small = 1, large = 8 }).smal
  }
expect:
  - code: missing-map-element
    near: size =
fixed:
  main.tf: |
    locals {
      size = tomap({ small = 1, large = 8 }).small
    }
