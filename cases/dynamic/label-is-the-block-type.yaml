title: A dynamic block's label is the type of block to make, not a name of your choice
source: https://github.com/hashicorp/terraform/issues/28882
reported:
  error: Unsupported block type
config: |
  resource "archive_file" "bundle" {
    type        = "zip"
    output_path = "bundle.zip"

    dynamic "scripts" {
      for_each = ["start", "stop"]
      content {
        filename = scripts.value
        content  = "#!/bin/sh"
      }
    }
  }
expect:
  - summary: Unsupported block type
    near: dynamic "scripts"
fixed:
  main.tf: |
    resource "archive_file" "bundle" {
      type        = "zip"
      output_path = "bundle.zip"

      dynamic "source" {
        iterator = scripts
        for_each = ["start", "stop"]
        content {
          filename = scripts.value
          content  = "#!/bin/sh"
        }
      }
    }
