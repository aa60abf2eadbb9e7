title: An argument must convert to its parameter, and not be null
config: |
  locals {
    joined = join(",", "a")
    loud   = upper(null)
  }
expect:
  - code: invalid-function-argument
    near: joined =
  - code: invalid-function-argument
    near: loud =
fixed:
  main.tf: |
    locals {
      joined = join(",", ["a"])
      loud   = upper("")
    }
