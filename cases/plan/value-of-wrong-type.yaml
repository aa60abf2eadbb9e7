title: A value in a variable file must fit its variable's type
stage: plan
config: |
  variable "ports" {
    type = list(number)
  }
files:
  terraform.tfvars: |
    ports = [80, "https"]
expect:
  - summary: Invalid value for input variable
    near: '[80, "https"]'
fixed:
  terraform.tfvars: |
    ports = [80, 443]
