title: Given one object in place of a list, a dynamic block loops over its attributes
source: https://github.com/terraform-aws-modules/terraform-aws-s3-bucket/issues/58
reported:
  error: Invalid function argument
  status: reproduces
stage: plan
config: |
  variable "parts" {
    type    = any
    default = { content = "#cloud-config" }
  }

  data "cloudinit_config" "boot" {
    dynamic "part" {
      for_each = var.parts
      content {
        content = lookup(part.value, "content", "")
      }
    }
  }
expect:
  - summary: Invalid function argument
    near: lookup
fixed:
  main.tf: |
    variable "parts" {
      type    = any
      default = [{ content = "#cloud-config" }]
    }

    data "cloudinit_config" "boot" {
      dynamic "part" {
        for_each = var.parts
        content {
          content = lookup(part.value, "content", "")
        }
      }
    }
