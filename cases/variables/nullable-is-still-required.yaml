title: A variable that may be null still needs a value, if only a null
source: https://github.com/gruntwork-io/terragrunt/issues/5452
reported:
  error: No value for required variable
  status: reproduces
stage: plan
config: |
  variable "proxy" {
    type = string
  }
expect:
  - summary: No value for required variable
    near: variable "proxy"
fixed:
  terraform.tfvars: |
    proxy = null
