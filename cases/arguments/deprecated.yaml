title: Setting a deprecated argument is warned of
config: |
  resource "random_string" "suffix" {
    length = 8
    number = false
  }
expect:
  - code: deprecated
    severity: warning
    near: number = false
fixed:
  main.tf: |
    resource "random_string" "suffix" {
      length  = 8
      numeric = false
    }
