title: A variable's name alone is not a reference to it
config: |
  variable "size" {}

  locals {
    double = size * 2
  }
expect:
  - code: invalid-reference
    near: size * 2
fixed:
  main.tf: |
    variable "size" {}

    locals {
      double = var.size * 2
    }
