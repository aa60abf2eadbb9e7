title: An output that does not exist cannot be another module's input
source: https://github.com/hashicorp/terraform/issues/1448
config: |
  module "network" {
    source = "./network"
  }

  module "app" {
    source = "./app"
    vpc    = "${module.network.vpc}"
  }
files:
  network/main.tf: |
    output "vpc_id" {
      value = "vpc-1"
    }
  app/main.tf: |
    variable "vpc" {}
expect:
  - summary: Unsupported attribute
    near: module.network.vpc
fixed:
  main.tf: |
    module "network" {
      source = "./network"
    }

    module "app" {
      source = "./app"
      vpc    = module.network.vpc_id
    }
