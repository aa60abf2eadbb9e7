title: A data source that is read only at apply is not held to the provider's rules in the plan
stage: plan
config: |
  variable "type" {
    default = ""
  }

  resource "terraform_data" "script" {}

  data "cloudinit_config" "boot" {
    part {
      content      = terraform_data.script.id
      content_type = var.type
    }
  }
expect:
  - code: refused-value
    severity: warning
    near: content_type
