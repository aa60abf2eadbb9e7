title: What depends on a data source is not checked, and is no error
stage: plan
config: |
  data "null_data_source" "settings" {
    inputs = { small = "1", large = "8" }
  }

  resource "null_resource" "pool" {
    for_each = data.null_data_source.settings.outputs
  }
expect:
  - code: deprecated
  - code: not-checked
    message: data.null_data_source.settings
