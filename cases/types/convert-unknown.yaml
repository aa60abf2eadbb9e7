title: An unknown takes the type that convert names, without a check
config: |
  variable "tags" {
    type = map(string)
  }

  variable "anything" {
    type = any
  }

  locals {
    unchecked = convert(var.tags, number)
    typed     = convert(var.anything, number).name
  }
expect:
  - code: unsupported-attribute
    near: typed =
