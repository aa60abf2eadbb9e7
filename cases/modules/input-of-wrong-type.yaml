title: An input must convert to its variable's type
config: |
  module "web" {
    source = "./web"
    ports  = [80, "https"]
  }
files:
  web/main.tf: |
    variable "ports" {
      type = list(number)
    }
expect:
  - code: invalid-module-input
    near: https
fixed:
  main.tf: |
    module "web" {
      source = "./web"
      ports  = [80, 443]
    }
