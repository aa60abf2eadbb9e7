title: The alternatives of try may come from a list
config: |
  locals {
    none  = try([]...)
    first = try(["a", []]...).name
  }
expect:
  - code: function-call-failed
    near: none =
  - code: unsupported-attribute
    near: first =
