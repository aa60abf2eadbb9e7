title: "`list(any)` refuses a module's output beside a literal of the same shape"
source: https://github.com/hashicorp/terraform/issues/26265
tags: [bug]
reported:
  engine: terraform 0.13.3
  error: Invalid value for module argument
config: |
  module "vpc" {
    source = "./vpc"
  }

  module "routes" {
    source  = "./routes"
    targets = [module.vpc.target, { name = "office", route = { range = "192.0.2.0/24" } }]
  }
files:
  vpc/main.tf: |
    output "target" {
      value = { name = "vpc", route = { range = "10.0.0.0/16" } }
    }
  routes/main.tf: |
    variable "targets" {
      type = list(any)
    }
expect:
  - summary: Invalid value for input variable
    near: targets =
fixed:
  routes/main.tf: |
    variable "targets" {
      type = list(object({ name = string, route = map(string) }))
    }
