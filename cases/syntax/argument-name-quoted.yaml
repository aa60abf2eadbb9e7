title: The name of an argument is not quoted
source: https://github.com/hashicorp/terraform/issues/21413
config: |
  resource "terraform_data" "web" {
    "input" = 3
  }
expect:
  - code: invalid-definition
    summary: Invalid argument name
    near: input
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input = 3
    }
