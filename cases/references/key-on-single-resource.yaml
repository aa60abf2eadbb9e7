title: A resource without `count` or `for_each` takes no key
config: |
  resource "terraform_data" "node" {}

  output "id" {
    value = terraform_data.node[0].id
  }
expect:
  - code: unexpected-instance-key
    near: node[0]
fixed:
  main.tf: |
    resource "terraform_data" "node" {}

    output "id" {
      value = terraform_data.node.id
    }
