title: A schema file
schema: {file: schemas/widget.json}
config: |
  terraform {
    required_providers {
      widget = { source = "acme/widget" }
    }
  }
  resource "widget_box" "a" {}
expect:
  - code: missing-required-argument
    message: size
