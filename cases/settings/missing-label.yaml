title: A resource has a type and a name
config: |
  resource "terraform_data" {
    input = 1
  }
expect:
  - code: wrong-block-labels
    summary: Missing name for resource
    near: resource
fixed:
  main.tf: |
    resource "terraform_data" "one" {
      input = 1
    }
