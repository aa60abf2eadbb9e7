title: A dynamic block may iterate over a sensitive list
source: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1833
reported:
  engine: terraform 1.1.4
  error: Invalid dynamic for_each value
config: |
  data "cloudinit_config" "boot" {
    dynamic "part" {
      for_each = sensitive(["#!/bin/sh"])
      content {
        content = part.value
      }
    }
  }
expect: []
