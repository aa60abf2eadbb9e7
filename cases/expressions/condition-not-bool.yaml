title: A number is not a condition
config: |
  locals {
    size = length(["a"]) ? "some" : "none"
  }
expect:
  - code: invalid-condition
    near: size =
fixed:
  main.tf: |
    locals {
      size = length(["a"]) > 0 ? "some" : "none"
    }
