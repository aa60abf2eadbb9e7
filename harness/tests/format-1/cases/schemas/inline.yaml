title: An inline schema
schema:
  inline:
    resource_schemas:
      widget_box: {block: {attributes: {size: {type: number, required: true}}}}
config: resource "widget_box" "a" {}
expect:
  - code: missing-required-argument
    message: size
