title: A run can pass only the providers that its file configures
files:
  main.tf: |
    variable "size" {}
  size.tftest.json: |
    {"run": {"small": {"providers": {"terraform": "terraform.fake"}}}}
expect:
  - summary: Missing provider definition for terraform.fake
