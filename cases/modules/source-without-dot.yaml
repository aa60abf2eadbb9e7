title: A local source starts with ./
files:
  main.tf: |
    module "app" {
      source = "modules/app"
    }
  modules/app/main.tf: |
    variable "name" {
      default = "app"
    }
expect:
  - code: invalid-module-source
    near: source
fixed:
  main.tf: |
    module "app" {
      source = "./modules/app"
    }
