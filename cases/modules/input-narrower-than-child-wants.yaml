title: A caller's variable must declare every attribute that the module requires
source: https://github.com/hashicorp/terraform/issues/26794
reported:
  engine: terraform 0.13.5
  error: Invalid value for module argument
config: |
  variable "sites" {
    type = list(object({ location = string }))
  }

  module "sites" {
    source = "./sites"
    sites  = var.sites
  }
files:
  sites/main.tf: |
    variable "sites" {
      type = list(object({ location = string, zones = list(string) }))
    }
expect:
  - summary: Invalid value for input variable
    near: sites  = var.sites
fixed:
  main.tf: |
    variable "sites" {
      type = list(object({ location = string, zones = list(string) }))
    }

    module "sites" {
      source = "./sites"
      sites  = var.sites
    }
