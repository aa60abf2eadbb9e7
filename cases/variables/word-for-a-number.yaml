title: A number variable takes a string only if it spells a number
source: https://github.com/hashicorp/terraform/issues/6254
reported:
  error: Invalid value for input variable
  status: reproduces
stage: plan
config: |
  variable "port" {
    type = number
  }
vars: {port: https}
expect:
  - summary: Invalid value for input variable
fixed:
  case.tfvars.json: |
    {"port": "443"}
