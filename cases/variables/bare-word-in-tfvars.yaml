title: A word without quotes in a variable file is a reference, and none is allowed there
source: https://github.com/hashicorp/terraform/issues/24391
reported:
  engine: terraform 0.12.23
  error: Variables not allowed
  status: reproduces
stage: plan
config: |
  variable "stage" {
    type = string
  }
files:
  terraform.tfvars: |
    stage = production
expect:
  - summary: Variables not allowed
    near: stage = production
fixed:
  terraform.tfvars: |
    stage = "production"
