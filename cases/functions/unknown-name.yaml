title: A function that does not exist is reported with the nearest name
config: |
  locals {
    size = lenght(["a"])
  }
expect:
  - code: unknown-function
    near: size =
fixed:
  main.tf: |
    locals {
      size = length(["a"])
    }
