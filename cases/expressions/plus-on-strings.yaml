title: Plus adds numbers and does not join strings
config: |
  variable "text" {
    type = string
  }

  locals {
    name = "web-" + var.text
  }
expect:
  - code: invalid-operand
    near: name =
fixed:
  main.tf: |
    variable "text" {
      type = string
    }

    locals {
      name = "web-${var.text}"
    }
