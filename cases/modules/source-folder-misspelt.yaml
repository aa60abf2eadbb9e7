title: A local source must be a folder that exists, and its outputs are then not in doubt
files:
  main.tf: |
    module "network" {
      source = "./modules/netwrok"
    }

    output "id" {
      value = module.network.id
    }
  modules/network/main.tf: |
    output "id" {
      value = "net-1"
    }
expect:
  - code: module-not-found
fixed:
  main.tf: |
    module "network" {
      source = "./modules/network"
    }

    output "id" {
      value = module.network.id
    }
