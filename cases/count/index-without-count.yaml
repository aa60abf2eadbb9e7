title: '`count.index` needs `count`; with `for_each` there is `each`'
config: |
  resource "terraform_data" "node" {
    for_each = toset(["a", "b"])
    input    = count.index
  }
expect:
  - code: reference-out-of-context
    near: count.index
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      for_each = toset(["a", "b"])
      input    = each.key
    }
