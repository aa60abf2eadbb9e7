title: A dynamic block cannot loop over null; an optional collection needs an empty default
source: https://github.com/lgallard/terraform-aws-backup/issues/174
reported:
  error: Invalid dynamic for_each value
  status: reproduces
stage: plan
config: |
  variable "boot" {
    type    = object({ scripts = optional(list(string)) })
    default = {}
  }

  data "cloudinit_config" "boot" {
    part {
      content = "#cloud-config"
    }
    dynamic "part" {
      for_each = try(var.boot.scripts, [])
      content {
        content = part.value
      }
    }
  }
expect:
  - summary: Invalid dynamic for_each value
    near: for_each
fixed:
  main.tf: |
    variable "boot" {
      type    = object({ scripts = optional(list(string), []) })
      default = {}
    }

    data "cloudinit_config" "boot" {
      part {
        content = "#cloud-config"
      }
      dynamic "part" {
        for_each = try(var.boot.scripts, [])
        content {
          content = part.value
        }
      }
    }
