title: A label cannot hold an interpolation
config: |
  resource "terraform_data" "web_${terraform.workspace}" {}
expect:
  - code: invalid-definition
    summary: Invalid string literal
    near: web_
fixed:
  main.tf: |
    resource "terraform_data" "web" {}
