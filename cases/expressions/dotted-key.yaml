title: A key with a dot needs parentheses or quotes
config: |
  variable "text" {
    type = string
  }

  locals {
    tags = { var.text = "yes" }
  }
expect:
  - code: ambiguous-object-key
    near: tags =
fixed:
  main.tf: |
    variable "text" {
      type = string
    }

    locals {
      tags = { (var.text) = "yes" }
    }
