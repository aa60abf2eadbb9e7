title: A module call takes arguments only
config: |
  module "web" {
    source = "./web"
    tags {
      team = "core"
    }
  }
files:
  web/main.tf: |
    variable "tags" {
      default = {}
    }
expect:
  - code: argument-written-as-block
    near: tags {
fixed:
  main.tf: |
    module "web" {
      source = "./web"
      tags = {
        team = "core"
      }
    }
