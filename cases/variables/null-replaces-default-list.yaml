title: A null input replaces a module's default, unless the variable is not nullable
source: https://github.com/Azure/terraform-azurerm-avm-res-compute-virtualmachine/issues/19
reported:
  error: Iteration over null value
  status: reproduces
stage: plan
config: |
  module "site" {
    source  = "./site"
    aliases = null
  }
files:
  site/main.tf: |
    variable "aliases" {
      type    = list(string)
      default = []
    }

    output "hosts" {
      value = [for alias in var.aliases : "${alias}.example.com"]
    }
assert:
  - length(module.site.hosts) == 0
expect:
  - summary: Iteration over null value
    near: for alias
fixed:
  site/main.tf: |
    variable "aliases" {
      type     = list(string)
      default  = []
      nullable = false
    }

    output "hosts" {
      value = [for alias in var.aliases : "${alias}.example.com"]
    }
