title: A block opens on the line of its header
config: |
  resource "terraform_data" "web"
  {
    input = 1
  }
expect:
  - code: invalid-definition
    summary: Invalid block definition
    near: resource
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input = 1
    }
