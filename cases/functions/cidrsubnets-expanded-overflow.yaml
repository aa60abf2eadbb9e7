title: Subnets that do not fit are an error, also when the sizes are expanded with `...`
source: https://github.com/hashicorp/terraform/issues/23841
reported:
  engine: terraform 0.12.19
  error: 'panic: runtime error: index out of range'
config: |
  locals {
    sizes   = [1, 1, 1]
    subnets = cidrsubnets("10.0.0.0/22", local.sizes...)
  }
expect:
  - code: invalid-function-argument
    near: cidrsubnets
fixed:
  main.tf: |
    locals {
      sizes   = [1, 2, 2]
      subnets = cidrsubnets("10.0.0.0/22", local.sizes...)
    }
