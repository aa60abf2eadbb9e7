title: A required argument must be set
config: |
  resource "random_id" "suffix" {
  }
expect:
  - code: missing-required-argument
    near: random_id
fixed:
  main.tf: |
    resource "random_id" "suffix" {
      byte_length = 4
    }
