title: The key that a for expression makes must be a string
config: |
  locals {
    ports = { for rule in [{ port = 80 }] : rule => true }
  }
expect:
  - code: invalid-object-key
    near: ports =
fixed:
  main.tf: |
    locals {
      ports = { for rule in [{ port = 80 }] : rule.port => true }
    }
