title: A local source starts with ./
source: https://github.com/hashicorp/terraform/issues/15903
tags: [core, unknown-list-elements]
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
