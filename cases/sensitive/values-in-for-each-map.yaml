title: A `for_each` map may hold sensitive values under plain keys
source: https://github.com/hashicorp/terraform/issues/27180
config: |
  variable "token" {
    type      = string
    sensitive = true
  }

  resource "null_resource" "client" {
    for_each = { ci = var.token }
    triggers = { token = each.value }
  }
expect: []
