title: An archive whose dynamic `source` has no element lacks a source at plan
source: https://github.com/transcend-io/terraform-aws-lambda-at-edge/issues/9
reported:
  error: one of 'source_dir', 'source_file', 'source_content_filename' must be specified
  status: unconfirmed
stage: plan
config: |
  variable "pages" {
    type    = map(string)
    default = {}
  }

  data "archive_file" "site" {
    type        = "zip"
    output_path = "site.zip"
    dynamic "source" {
      for_each = var.pages
      content {
        filename = source.key
        content  = source.value
      }
    }
  }
expect:
  - code: missing-alternative
    near: archive_file
fixed:
  main.tf: |
    variable "pages" {
      type    = map(string)
      default = { "index.html" = "Welcome" }
    }

    data "archive_file" "site" {
      type        = "zip"
      output_path = "site.zip"
      dynamic "source" {
        for_each = var.pages
        content {
          filename = source.key
          content  = source.value
        }
      }
    }
