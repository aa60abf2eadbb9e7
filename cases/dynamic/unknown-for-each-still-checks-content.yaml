title: The `content` of a dynamic block is checked even while its `for_each` is unknown
source: https://github.com/hashicorp/terraform/issues/29093
reported:
  engine: terraform 0.15.2
config: |
  variable "enabled" {
    type = bool
  }

  data "cloudinit_config" "boot" {
    dynamic "part" {
      for_each = var.enabled ? [1] : []
      content {
        content = "#!/bin/sh"
        mime    = "text/x-shellscript"
      }
    }
  }
expect:
  - code: unsupported-argument
    near: mime
fixed:
  main.tf: |
    variable "enabled" {
      type = bool
    }

    data "cloudinit_config" "boot" {
      dynamic "part" {
        for_each = var.enabled ? [1] : []
        content {
          content      = "#!/bin/sh"
          content_type = "text/x-shellscript"
        }
      }
    }
