title: A set does not look for a common type below its elements, as a list does
config: |
  locals {
    listed = convert([[1], ["a"]], list(list(any)))
    as_set = convert([[1], ["a"]], set(list(any)))
  }
expect:
  - code: invalid-function-argument
    near: as_set =
fixed:
  main.tf: |
    locals {
      listed = convert([[1], ["a"]], list(list(any)))
      as_set = convert([[1], ["a"]], set(list(string)))
    }
