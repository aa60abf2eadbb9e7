title: Any variable can choose the source of a module
target: opentofu@1.11.5
config: |
  variable "size" {
    default = "small"
  }

  module "cluster" {
    source = "./modules/${var.size}"
    name   = "web"
    nodes  = 3
  }
files:
  modules/small/main.tf: |
    variable "name" {}
expect:
  - code: unsupported-argument
    near: nodes
