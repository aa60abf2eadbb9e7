title: An attribute that the provider decides cannot be set
config: |
  resource "random_id" "suffix" {
    byte_length = 4
    hex         = "cafe0123"
  }
expect:
  - code: computed-only-argument
    near: cafe0123
fixed:
  main.tf: |
    resource "random_id" "suffix" {
      byte_length = 4
    }
