title: A label cannot hold an interpolation
source: https://github.com/hashicorp/terraform/issues/5382
config: |
  resource "terraform_data" "web_${terraform.workspace}" {}
expect:
  - code: invalid-definition
    summary: Invalid string literal
    near: web_
fixed:
  main.tf: |
    resource "terraform_data" "web" {}
