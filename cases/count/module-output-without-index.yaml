title: A module with `count` is a list, even where `count` is only a switch
source: https://github.com/hashicorp/terraform/issues/29386
config: |
  variable "enabled" {
    type = bool
  }

  module "server" {
    source = "./server"
    count  = var.enabled ? 1 : 0
  }

  output "address" {
    value = module.server.address
  }
files:
  server/main.tf: |
    output "address" {
      value = "192.0.2.1"
    }
expect:
  - summary: Unsupported attribute
    near: module.server.address
fixed:
  main.tf: |
    variable "enabled" {
      type = bool
    }

    module "server" {
      source = "./server"
      count  = var.enabled ? 1 : 0
    }

    output "address" {
      value = one(module.server[*].address)
    }
