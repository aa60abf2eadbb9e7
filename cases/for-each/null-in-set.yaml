title: A set for `for_each` cannot hold null
config: |
  resource "terraform_data" "zone" {
    for_each = toset(["a", null])
  }
expect:
  - code: invalid-for-each
    near: toset
    release_detail: null values
fixed:
  main.tf: |
    resource "terraform_data" "zone" {
      for_each = toset(compact(["a", null]))
    }
