title: A list has no attributes of its own
config: |
  locals {
    first = [{ id = "a" }, { id = "b" }].id
  }
expect:
  - code: unsupported-attribute
    near: first =
fixed:
  main.tf: |
    locals {
      first = [{ id = "a" }, { id = "b" }][0].id
    }
