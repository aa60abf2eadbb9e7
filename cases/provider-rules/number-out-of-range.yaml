title: A password has at least one character
config: |
  resource "random_password" "admin" {
    length = 0
  }
expect:
  - code: refused-value
    summary: Invalid Attribute Value
    near: length
fixed:
  main.tf: |
    resource "random_password" "admin" {
      length = 16
    }
