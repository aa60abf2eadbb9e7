title: A value for a variable that does not exist is a warning
files:
  main.tf: |
    variable "region" {}
  terraform.tfvars: |
    regoin = "eu-west-1"
expect:
  - code: invalid-tfvars-value
    summary: Value for undeclared variable
fixed:
  terraform.tfvars: |
    region = "eu-west-1"
