title: A reference to a module must match the name of its call
config: |
  module "network" {
    source = "./network"
  }

  output "id" {
    value = module.netwrok.id
  }
files:
  network/main.tf: |
    output "id" {
      value = "n-1"
    }
expect:
  - code: undeclared-module
    near: module.netwrok.id
fixed:
  main.tf: |
    module "network" {
      source = "./network"
    }

    output "id" {
      value = module.network.id
    }
