title: A value from a variable meets the provider's rules only in the plan
stage: plan
config: |
  variable "length" {}

  resource "random_string" "suffix" {
    length = var.length
  }
vars: {length: 0}
expect:
  - code: refused-value
    summary: Invalid Attribute Value
    near: length = var.length
fixed:
  case.tfvars.json: '{"length": 4}'
