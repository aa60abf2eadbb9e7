title: Terraform does not check the attribute that `replace_triggered_by` names
source: https://github.com/hashicorp/terraform/issues/36740
tags: [bug]
reported:
  engine: terraform 1.11.2
config: |
  resource "null_resource" "image" {}

  resource "null_resource" "server" {
    lifecycle {
      replace_triggered_by = [null_resource.image.checksum]
    }
  }
expect:
  - code: unsupported-attribute
    severity: warning
    near: checksum
fixed:
  main.tf: |
    resource "null_resource" "image" {}

    resource "null_resource" "server" {
      lifecycle {
        replace_triggered_by = [null_resource.image.id]
      }
    }
