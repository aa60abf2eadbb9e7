title: A group is there even when it is left out, and a single block may be required
schema:
  inline:
    resource_schemas:
      widget_box:
        block:
          block_types:
            lid:
              nesting_mode: single
              min_items: 1
              max_items: 1
              block: {}
            paint:
              nesting_mode: group
              block: {attributes: {color: {type: string, required: true}}}
config: |
  resource "widget_box" "main" {
  }
expect:
  - code: too-few-blocks
    near: widget_box
  - code: missing-required-argument
    near: widget_box
fixed:
  main.tf: |
    resource "widget_box" "main" {
      lid {}
      paint {
        color = "red"
      }
    }
