title: A given value must be for something that is declared
stage: plan
schema:
  inline:
    data_source_schemas:
      widget_shelf:
        block: {attributes: {slots: {type: number, computed: true}}}
config: |
  data "widget_shelf" "mian" {}
given:
  data.widget_shelf.main: {slots: 2}
expect:
  - code: invalid-given-value
    message: did you mean
fixed:
  main.tf: |
    data "widget_shelf" "main" {}
