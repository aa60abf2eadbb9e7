title: The `for_each` of a dynamic block gives no `each`; its iterator has the block's name
source: https://github.com/cn-terraform/terraform-aws-jenkins/issues/4
reported:
  engine: terraform 0.13.6
  error: Reference to "each" in context without for_each
  status: reproduces
config: |
  data "cloudinit_config" "boot" {
    dynamic "part" {
      for_each = { "setup.sh" = "echo ready" }
      content {
        filename = each.key
        content  = part.value
      }
    }
  }
expect:
  - summary: Reference to "each" in context without for_each
    near: each.key
fixed:
  main.tf: |
    data "cloudinit_config" "boot" {
      dynamic "part" {
        for_each = { "setup.sh" = "echo ready" }
        content {
          filename = part.key
          content  = part.value
        }
      }
    }
