title: When only some outputs have a type, a counted call has none
config: |
  module "node" {
    source = "./node"
    count  = 2
  }

  output "anything" {
    value = module.node[0].anything
  }
files:
  node/main.tf: |
    output "name" {
      type  = string
      value = "a"
    }

    output "size" {
      value = 1
    }
expect: []
