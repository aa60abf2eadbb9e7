title: A block that never closes does not swallow the blocks after it
config: |
  resource "terraform_data" "web" {
    input = var.size

  variable "size" {}

  output "web" {
    value = [terraform_data.web.id, var.size]
  }
expect:
  - code: unclosed-block
    summary: Unclosed configuration block
    near: resource
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input = var.size
    }

    variable "size" {}

    output "web" {
      value = [terraform_data.web.id, var.size]
    }
