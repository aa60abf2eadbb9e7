title: An argument of a block takes `=`, not a colon
config: |
  resource "terraform_data" "web" {
    input: 3
  }
expect:
  - code: invalid-definition
    summary: Argument or block definition required
    near: input
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input = 3
    }
