title: The current element is `each.value`; `for_each.value` is read as a resource
source: https://github.com/hashicorp/terraform/issues/28623
reported:
  error: Reference to undeclared resource
  status: reproduces
config: |
  resource "null_resource" "greeting" {
    for_each = { en = "hello", fr = "salut" }
    triggers = { text = for_each.value }
  }
expect:
  - summary: Reference to undeclared resource
    near: for_each.value
fixed:
  main.tf: |
    resource "null_resource" "greeting" {
      for_each = { en = "hello", fr = "salut" }
      triggers = { text = each.value }
    }
