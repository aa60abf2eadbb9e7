title: The blocks of a provider with no schema at hand are not checked, and a warning says so once
config: |
  terraform {
    required_providers {
      widget = { source = "acme/widget" }
    }
  }

  resource "widget_box" "small" {
    size = 1
  }

  resource "widget_box" "large" {
    size = widget_box.small.size * 2
  }
expect:
  - code: no-schema
    severity: warning
    message: No schema of `acme/widget`
