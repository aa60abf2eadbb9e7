title: provider_meta holds constants only
config: |
  variable "name" {}

  terraform {
    provider_meta "null" {
      module_name = var.name
    }
  }
expect:
  - code: not-constant
    near: var.name
fixed:
  main.tf: |
    variable "name" {}

    terraform {
      provider_meta "null" {
        module_name = "network"
      }
    }
