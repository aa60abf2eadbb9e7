title: A call needs each parameter, and takes no more
config: |
  locals {
    few  = split(",")
    many = upper("a", "b")
  }
expect:
  - code: wrong-argument-count
    near: few =
  - code: wrong-argument-count
    near: many =
fixed:
  main.tf: |
    locals {
      few  = split(",", "a,b")
      many = upper("ab")
    }
