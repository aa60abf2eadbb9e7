title: An attribute of the element is under `each.value`
config: |
  resource "terraform_data" "user" {
    for_each = { ana = { role = "admin" } }
    input    = each.role
  }
expect:
  - code: unknown-built-in-value
    near: each.role
fixed:
  main.tf: |
    resource "terraform_data" "user" {
      for_each = { ana = { role = "admin" } }
      input    = each.value.role
    }
