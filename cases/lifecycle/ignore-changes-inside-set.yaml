title: '`ignore_changes` cannot pick an element of a set of blocks'
source: https://github.com/HewlettPackard/terraform-provider-oneview/issues/406
reported:
  error: Cannot index a set value
config: |
  resource "archive_file" "bundle" {
    type        = "zip"
    output_path = "bundle.zip"

    source {
      filename = "version"
      content  = "1"
    }

    lifecycle {
      ignore_changes = [source[0].content]
    }
  }
expect:
  - summary: Cannot index a set value
    near: ignore_changes
fixed:
  main.tf: |
    resource "archive_file" "bundle" {
      type        = "zip"
      output_path = "bundle.zip"

      source {
        filename = "version"
        content  = "1"
      }

      lifecycle {
        ignore_changes = [source]
      }
    }
