title: An index after `[*]` applies to each element, so the result is still a list
source: https://github.com/terraform-google-modules/terraform-google-container-vm/issues/130
reported:
  error: Inconsistent conditional result types
  status: reproduces
stage: plan
config: |
  variable "named" {
    default = true
  }

  locals {
    hosts = [{ aliases = ["www"] }, { aliases = ["mail"] }]
  }

  output "alias" {
    value = var.named ? local.hosts[*].aliases[0] : "none"
  }
expect:
  - summary: Inconsistent conditional result types
    near: value =
fixed:
  main.tf: |
    variable "named" {
      default = true
    }

    locals {
      hosts = [{ aliases = ["www"] }, { aliases = ["mail"] }]
    }

    output "alias" {
      value = var.named ? local.hosts[0].aliases[0] : "none"
    }
