title: A reference in quotes reaches a module as a string, which has no elements
source: https://github.com/splunk/attack_range/issues/419
reported:
  error: Invalid index
  status: reproduces
stage: plan
config: |
  resource "random_pet" "server" {
    count  = 1
    prefix = "db"
  }

  module "watch" {
    source  = "./watch"
    servers = "random_pet.server"
  }
files:
  watch/main.tf: |
    variable "servers" {}

    output "prefix" {
      value = var.servers[0].prefix
    }
assert:
  - module.watch.prefix == "db"
expect:
  - summary: Invalid index
    near: var.servers[0]
fixed:
  main.tf: |
    resource "random_pet" "server" {
      count  = 1
      prefix = "db"
    }

    module "watch" {
      source  = "./watch"
      servers = random_pet.server
    }
