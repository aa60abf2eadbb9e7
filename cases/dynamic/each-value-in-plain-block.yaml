title: A plain nested block does not repeat, so `each.value` means nothing in it
source: https://github.com/cloudposse/terraform-null-label/issues/127
reported:
  error: each.value cannot be used in this context
  status: reproduces
config: |
  data "cloudinit_config" "boot" {
    part {
      content = each.value
    }
  }
expect:
  - summary: each.value cannot be used in this context
    near: each.value
fixed:
  main.tf: |
    data "cloudinit_config" "boot" {
      dynamic "part" {
        for_each = ["echo one", "echo two"]
        content {
          content = part.value
        }
      }
    }
