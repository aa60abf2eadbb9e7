title: A plan of a billion instances is refused before any is made
stage: plan
schema:
  inline:
    resource_schemas:
      widget_box:
        block: {}
config: |
  resource "widget_box" "main" {
    count = 1e9
  }
expect:
  - code: too-many-instances
    near: 1e9
fixed:
  main.tf: |
    resource "widget_box" "main" {
      count = 2
    }
