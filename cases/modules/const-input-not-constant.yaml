title: A const input takes only constants
files:
  main.tf: |
    variable "flavour" {}

    module "app" {
      source  = "./app"
      flavour = var.flavour
    }
  app/main.tf: |
    variable "flavour" {
      const = true
    }
expect:
  - code: not-known-at-init
    summary: Const variables must be known
    near: var.flavour
fixed:
  main.tf: |
    variable "flavour" {
      const   = true
      default = "small"
    }

    module "app" {
      source  = "./app"
      flavour = var.flavour
    }
