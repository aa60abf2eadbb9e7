title: The source of a module cannot come from a resource
target: opentofu@1.11.5
config: |
  resource "terraform_data" "size" {
    input = "small"
  }

  module "cluster" {
    source = "./modules/${terraform_data.size.input}"
    name   = "web"
  }
files:
  modules/small/main.tf: |
    variable "name" {}
expect:
  - summary: Dynamic value in static context
    line: 6
