title: With no schema the arguments that a resource sets are known, and the rest are not checked
stage: plan
config: |
  terraform {
    required_providers {
      widget = { source = "acme/widget" }
    }
  }

  resource "widget_box" "main" {
    slots = 2
  }

  resource "terraform_data" "slot" {
    count = widget_box.main.slots
  }

  resource "terraform_data" "label" {
    for_each = widget_box.main.labels
  }
assert:
  - length(terraform_data.slot) == 2
expect:
  - code: no-schema
  - code: not-checked
    message: widget_box.main
