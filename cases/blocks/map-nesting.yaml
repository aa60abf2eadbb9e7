title: Blocks that form a map each need a label of their own
schema:
  inline:
    resource_schemas:
      widget_shelf:
        block:
          block_types:
            slot:
              nesting_mode: map
              block: {attributes: {size: {type: number, optional: true}}}
config: |
  resource "widget_shelf" "main" {
    slot "top" {}
    dynamic "slot" {
      for_each = ["top", "low"]
      labels   = [slot.value]
      content {}
    }
  }

  output "size" {
    value = widget_shelf.main.slot["low"].size
  }
expect:
  - code: too-many-blocks
    near: dynamic "slot"
fixed:
  main.tf: |
    resource "widget_shelf" "main" {
      slot "top" {}
      dynamic "slot" {
        for_each = ["mid", "low"]
        labels   = [slot.value]
        content {}
      }
    }

    output "size" {
      value = widget_shelf.main.slot["low"].size
    }
