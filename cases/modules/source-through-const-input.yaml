title: A const input reaches the source of a nested call, through locals and functions
files:
  main.tf: |
    module "app" {
      source  = "./app"
      flavour = "SMALL"
    }
  app/main.tf: |
    variable "flavour" {
      const = true
    }

    locals {
      folder = lower(var.flavour)
    }

    module "size" {
      source = "./${local.folder}"
    }

    output "cores" {
      value = module.size.cores
    }
  app/small/main.tf: |
    output "cores" {
      value = 2
    }
expect: []
