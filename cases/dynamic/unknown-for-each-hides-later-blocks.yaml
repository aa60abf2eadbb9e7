title: Terraform does not decode the blocks that follow an unknown dynamic block of their type
config: |
  variable "pages" {}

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
    source {
      filename = "robots.txt"
      content  = ""
      mode     = "0644"
    }
  }
expect:
  - code: unsupported-argument
    severity: warning
    near: mode
fixed:
  main.tf: |
    variable "pages" {}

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
      source {
        filename = "robots.txt"
        content  = ""
      }
    }
