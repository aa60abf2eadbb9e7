title: Null does not count for a required argument
config: |
  resource "random_id" "suffix" {
    byte_length = null
  }
expect:
  - code: missing-required-argument
    near: 'null'
fixed:
  main.tf: |
    resource "random_id" "suffix" {
      byte_length = 4
    }
