title: A null input in a module's template passes `validate`, where inputs count as unknown
source: https://github.com/hashicorp/terraform/issues/35564
reported:
  engine: terraform 1.9.3
  error: Invalid template interpolation value
config: |
  module "label" {
    source = "./label"
    prefix = null
  }
files:
  label/main.tf: |
    variable "prefix" {
      default = "app"
    }

    locals {
      name = "${var.prefix}-web"
    }
expect: []
