title: The number of instances is `length`, not `.count`
config: |
  resource "terraform_data" "node" {
    count = 3
  }

  output "how_many" {
    value = terraform_data.node.count
  }
expect:
  - code: unsupported-attribute
    near: node.count
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      count = 3
    }

    output "how_many" {
      value = length(terraform_data.node)
    }
