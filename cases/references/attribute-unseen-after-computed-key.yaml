title: After a computed key, Terraform does not know the resource's attributes
config: |
  variable "at" {}

  resource "terraform_data" "node" {
    count = 2
  }

  output "chosen" {
    value = terraform_data.node[var.at].anything
  }
expect: []
