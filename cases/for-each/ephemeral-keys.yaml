title: The keys of `for_each` cannot be ephemeral, though its values can
config: |
  variable "token" {
    type      = string
    ephemeral = true
  }

  resource "terraform_data" "by_key" {
    for_each = toset([var.token])
  }

  resource "terraform_data" "by_value" {
    for_each = { main = var.token }
  }
expect:
  - code: invalid-for-each
    near: toset([var.token])
