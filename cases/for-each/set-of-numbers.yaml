title: A set for `for_each` holds strings
config: |
  resource "terraform_data" "port" {
    for_each = toset([80, 443])
  }
expect:
  - code: invalid-for-each
    near: toset([80, 443])
    release_detail: type number
fixed:
  main.tf: |
    resource "terraform_data" "port" {
      for_each = { for item in [80, 443] : tostring(item) => item }
    }
