title: A schema that was imported
schema: {providers: {acme/widget: 1.2.0}}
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
