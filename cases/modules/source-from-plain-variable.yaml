title: A source can use only const variables
files:
  main.tf: |
    variable "flavour" {
      default = "small"
    }

    module "app" {
      source = "./${var.flavour}"
    }
  small/main.tf: |
    variable "name" {
      default = "app"
    }
expect:
  - code: not-known-at-init
    summary: Unknown module source
    near: source
fixed:
  main.tf: |
    variable "flavour" {
      const   = true
      default = "small"
    }

    module "app" {
      source = "./${var.flavour}"
    }
