title: A null key is reported on the line of its value
config: |
  locals {
    sizes = { (
      null
    ) = "small" }
  }
expect:
  - code: invalid-object-key
    near: '"small"'
