title: A resource with a count of 0 has no first instance
stage: plan
config: |
  variable "create" {
    default = false
  }

  resource "null_resource" "gateway" {
    count = var.create ? 1 : 0
  }

  output "gateway" {
    value = null_resource.gateway[0].id
  }
expect:
  - summary: Invalid index
    near: null_resource.gateway[0]
fixed:
  terraform.tfvars: |
    create = true
