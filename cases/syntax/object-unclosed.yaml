title: An object that takes its block's brace is found by its indentation
config: |
  resource "terraform_data" "web" {
    input = {
      size = 1
  }
expect:
  - code: unclosed-block
    summary: Unclosed configuration block
    near: resource
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input = {
        size = 1
      }
    }
