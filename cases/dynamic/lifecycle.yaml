title: A dynamic block cannot generate `lifecycle`
source: https://github.com/hashicorp/terraform/issues/21425
tags: [core, dynamic-provisioner]
config: |
  variable "protect" {
    type = bool
  }

  resource "null_resource" "database" {
    dynamic "lifecycle" {
      for_each = var.protect ? [1] : []
      content {
        prevent_destroy = true
      }
    }
  }
expect:
  - code: dynamic-meta-block
    near: dynamic "lifecycle"
fixed:
  main.tf: |
    resource "null_resource" "database" {
      lifecycle {
        prevent_destroy = true
      }
    }
