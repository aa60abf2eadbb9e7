title: A variable that is not nullable and has no default cannot be given null
config: |
  module "web" {
    source = "./web"
    name   = null
  }
files:
  web/main.tf: |
    variable "name" {
      nullable = false
    }
expect:
  - code: invalid-module-input
    near: 'null'
fixed:
  main.tf: |
    module "web" {
      source = "./web"
      name   = "web"
    }
