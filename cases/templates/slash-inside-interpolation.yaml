title: A `/` inside one interpolation divides; it does not join an address and a prefix length
source: https://github.com/hashicorp/terraform/issues/15903
tags: [core, unknown-list-elements]
config: |
  locals {
    address = "192.0.2.10"
    prefix  = 32
    cidr    = "${local.address/local.prefix}"
  }
expect:
  - code: invalid-operand
    near: local.address/local.prefix
fixed:
  main.tf: |
    locals {
      address = "192.0.2.10"
      prefix  = 32
      cidr    = "${local.address}/${local.prefix}"
    }
