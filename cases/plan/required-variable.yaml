title: A plan needs a value for each variable that has no default
stage: plan
config: |
  variable "region" {
    type = string
  }
expect:
  - code: no-value-for-variable
    near: variable "region"
fixed:
  terraform.tfvars: |
    region = "eu-west-1"
