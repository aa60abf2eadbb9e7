title: Terraform notices `count.index` in an uncounted module call only when it plans
config: |
  module "node" {
    source = "./node"
    number = count.index
  }
files:
  node/main.tf: |
    variable "number" {}
expect:
  - code: reference-out-of-context
    severity: warning
    near: count.index
fixed:
  main.tf: |
    module "node" {
      source = "./node"
      count  = 2
      number = count.index
    }
