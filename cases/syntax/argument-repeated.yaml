title: An argument is set once in a block
config: |
  resource "terraform_data" "web" {
    input = 1
    input = 2
  }
expect:
  - code: repeated-argument
    summary: Attribute redefined
    near: input = 2
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input = 2
    }
