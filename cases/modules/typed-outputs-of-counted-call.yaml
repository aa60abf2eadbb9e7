title: When every output has a type, a counted call is a list of objects
config: |
  module "node" {
    source = "./node"
    count  = 2
  }

  output "names" {
    value = module.node.name
  }
files:
  node/main.tf: |
    output "name" {
      type  = string
      value = "a"
    }
expect:
  - code: unsupported-attribute
    near: module.node.name
fixed:
  main.tf: |
    module "node" {
      source = "./node"
      count  = 2
    }

    output "names" {
      value = module.node[*].name
    }
